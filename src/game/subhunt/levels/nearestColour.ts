import type { Advice } from '../../core/inputError';
import { FALSE_LAND, MARKER_COLOURS, TERRAIN } from './palette';
import { channelsOf } from './pictures/picture';

const MEANINGS: readonly (Advice & { colour: number })[] = [
  ...TERRAIN.map(({ colour, elevation }) => ({
    colour,
    kind: elevation < 0 ? ('waterColour' as const) : ('landColour' as const),
    values: { metres: Math.abs(elevation) },
  })),
  ...FALSE_LAND.map(({ colour }) => ({ colour, kind: 'falseLandColour' as const })),
  ...Object.entries(MARKER_COLOURS).map(([marker, colour]) => ({
    colour,
    kind: 'markerColour' as const,
    values: { marker },
  })),
];

export function spellColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function difference(one: number, other: number): number {
  return channelsOf(one)
    .map((value, channel) => value - channelsOf(other)[channel])
    .reduce((sum, gap) => sum + gap * gap, 0);
}

/** Names the palette's colour that is most like this one, and what it means. */
export function nearestColour(found: number): Advice {
  const { colour, kind, values } = MEANINGS.reduce((best, each) =>
    difference(each.colour, found) < difference(best.colour, found) ? each : best,
  );
  return { kind, values: { ...values, colour: spellColour(colour) } };
}
