import type { Box } from '../../../core/geometry';

const DESIGN = { width: 1600, height: 900 };
const LEFT_WIDTH = 256;
const RIGHT_WIDTH = 304;
const DECK_HEIGHT = 276;
export const BEZEL_WIDTH = 22;

/** Gaps wider than this look empty, so vents take the rest of the room. */
const WIDEST_GAP = 26;
const NARROWEST_VENT = 44;

/** In design units. */
export const SIZES = {
  counters: { width: 228, height: 62 },
  warnings: { width: 228, height: 62 },
  supplies: { width: 228, height: 186 },
  pressure: { width: 228, height: 168 },
  system: { width: 228, height: 32 },
  scan: { width: 280, height: 240 },
  sonar: { width: 280, height: 332 },
  damage: { width: 246, height: 254 },
  launcher: { width: 376, height: 254 },
  periscope: { width: 156, height: 254 },
  helm: { width: 180, height: 254 },
  planes: { width: 108, height: 254 },
  depth: { width: 100, height: 254 },
  speed: { width: 164, height: 254 },
  throttle: { width: 134, height: 254 },
} as const;

export type InstrumentName = keyof typeof SIZES;

/** The instruments that share one plate, or the place of a vent. */
type Group = readonly InstrumentName[] | 'vent';

const LEFT: Group[] = [['counters', 'warnings'], ['supplies'], ['pressure'], 'vent', ['system']];
const RIGHT: Group[] = [['scan'], ['sonar'], 'vent'];
const DECK: Group[] = [
  'vent',
  ['damage'],
  ['launcher'],
  ['periscope', 'helm'],
  ['planes', 'depth', 'speed', 'throttle'],
  'vent',
];

interface Plate {
  box: Box;
  isVent: boolean;
  instruments: { name: InstrumentName; box: Box }[];
}

/** In design units, but for `window`, which is in whole CSS pixels. */
export interface Layout {
  /** CSS pixels for each design unit. */
  scale: number;
  screen: Box;
  deck: Box;
  bezel: Box;
  plates: Plate[];
  window: Box;
}

function arrange(groups: Group[], area: Box, axis: 'x' | 'y'): Plate[] {
  const length = axis === 'x' ? 'width' : 'height';
  const filled = groups.filter((group) => group !== 'vent');
  const names = filled.flat();
  const spare = area[length] - names.reduce((sum, name) => sum + SIZES[name][length], 0);
  const gapCount = names.length + filled.length;
  const ventLength = (spare - gapCount * WIDEST_GAP) / (groups.length - filled.length);
  const hasVents = ventLength >= NARROWEST_VENT;
  const gap = hasVents ? WIDEST_GAP : spare / gapCount;

  let reached = area[axis];
  return (hasVents ? groups : filled).map((group) => {
    const start = reached;
    reached += group === 'vent' ? ventLength : gap;
    const instruments = (group === 'vent' ? [] : group).map((name) => {
      const size = SIZES[name];
      const x = area.x + (area.width - size.width) / 2;
      const y = area.y + (area.height - size.height) / 2;
      const box = { x, y, ...size, [axis]: reached };
      reached += size[length] + gap;
      return { name, box };
    });
    const box = { ...area, [axis]: start, [length]: reached - start };
    return { box, isVent: group === 'vent', instruments };
  });
}

/** Rounds each edge, so that boxes which were apart stay apart. */
export function toWholePixels(box: Box, scale: number): Box {
  const x = Math.round(box.x * scale);
  const y = Math.round(box.y * scale);
  const width = Math.round((box.x + box.width) * scale) - x;
  const height = Math.round((box.y + box.height) * scale) - y;
  return { x, y, width, height };
}

export function layOut(cssWidth: number, cssHeight: number): Layout {
  const scale = Math.min(cssWidth / DESIGN.width, cssHeight / DESIGN.height);
  const width = cssWidth / scale;
  const height = cssHeight / scale;
  const wall = { y: 0, height: height - DECK_HEIGHT };
  const deck = { x: 0, y: wall.height, width, height: DECK_HEIGHT };
  const bezel = { ...wall, x: LEFT_WIDTH, width: width - LEFT_WIDTH - RIGHT_WIDTH };
  const opening = {
    x: bezel.x + BEZEL_WIDTH,
    y: BEZEL_WIDTH,
    width: bezel.width - 2 * BEZEL_WIDTH,
    height: bezel.height - 2 * BEZEL_WIDTH,
  };
  return {
    scale,
    screen: { x: 0, y: 0, width, height },
    deck,
    bezel,
    window: toWholePixels(opening, scale),
    plates: [
      ...arrange(LEFT, { ...wall, x: 0, width: LEFT_WIDTH }, 'y'),
      ...arrange(RIGHT, { ...wall, x: width - RIGHT_WIDTH, width: RIGHT_WIDTH }, 'y'),
      ...arrange(DECK, deck, 'x'),
    ],
  };
}
