// The round areas of a mission, and the parts of the chart that are reconstructed.
import { type Point, pointAt } from '../../../core/geometry';
import type { Chart } from '../../chart/chart';
import { outline, type Ring } from '../../chart/outline';
import type { Circle, Zone } from '../../raids/raid';
import type { Theatre } from '../../raids/theatre';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import { drawCircle, type Finish, traceLine } from '../pen';
import type { SheetWords } from '../sheetWords';
import { paintSymbol, type SymbolId } from '../symbols';
import { toScreen } from '../../../core/viewport';
import { hatching } from './hatching';

export interface AreaStyle {
  ink: string;
  dash?: readonly number[];
  isHatched?: boolean;
  symbol?: SymbolId;
}

export const AREA_STYLES = {
  tow: { ink: INKS.friend, dash: [2, 4] },
  home: { ink: INKS.return, symbol: 'anchor' },
  mark: { ink: INKS.friend, symbol: 'flag' },
  unsurveyed: { ink: INKS.doubt, dash: [6, 4], isHatched: true },
  watched: { ink: INKS.warning, dash: [10, 3, 2, 3] },
  deadly: { ink: INKS.enemy, dash: [10, 3, 2, 3], isHatched: true },
} satisfies Record<string, AreaStyle>;

const SMALLEST_RADIUS_PIXELS = 6;
/** In a smaller ring the name stands outside. */
const SMALLEST_LETTERED_PIXELS = 55;

export function areaOverlay(area: Circle<Point>, name: string, style: AreaStyle): Overlay {
  const { ink, dash, isHatched, symbol } = style;
  return (context, view, captions) => {
    const centre = toScreen(view, area.at);
    const radius = Math.max(SMALLEST_RADIUS_PIXELS, area.radiusMetres / view.metresPerPixel);
    const fill = isHatched ? hatching(context, thinned(ink, 0.3)) : thinned(ink, 0.07);
    const finish: Finish = { fill, ink: thinned(ink, 0.85), width: 1.5, dash };
    drawCircle(context, centre, radius, finish);
    if (symbol) {
      paintSymbol(context, symbol, centre, { ink });
      captions.reserveRound(centre, SMALLEST_RADIUS_PIXELS);
    }
    const lettering = { size: 13, face: 'italic', ink, rank: symbol ? 'goal' : 'remark' } as const;
    if (radius < SMALLEST_LETTERED_PIXELS) {
      captions.beside(name, centre, radius, lettering);
    } else {
      const middles = [0, 180, 315, 135, 45, 225].map((bearing) =>
        pointAt(centre, bearing, bearing % 180 === 0 ? radius - 18 : radius * 0.6),
      );
      captions.place(name, middles, lettering);
    }
  };
}

export function zoneOverlays(
  theatre: Theatre,
  words: SheetWords,
  kinds: Zone<Point>['kind'][],
): Overlay[] {
  return theatre.zones
    .filter(({ kind }) => kinds.includes(kind))
    .map((zone) => areaOverlay(zone, words.zone(zone.id), AREA_STYLES[zone.kind]));
}

const reconstructed = new WeakMap<Chart, Ring[]>();

/** Hatches where the shore is not surveyed. Depths are reconstructed everywhere. */
export function reconstructionOverlay(chart: Chart): Overlay {
  return (context, view) => {
    const rings = reconstructed.get(chart) ?? outline(chart.reconstruction, 0);
    reconstructed.set(chart, rings);
    context.beginPath();
    for (const ring of rings) {
      traceLine(
        context,
        ring.map((point) => toScreen(view, point)),
      );
    }
    context.fillStyle = hatching(context, thinned(INKS.sepia, 0.45));
    context.fill('evenodd');
  };
}
