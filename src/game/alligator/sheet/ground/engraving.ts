// The small repeated marks: stipple, marsh, woods and hachures. They keep their size at any scale.
import { depthAt, elevationAt, landHeightAt } from '../../chart/depth';
import { sample } from '../../chart/grid';
import { METRES_PER_FOOT } from '../../chart/units';
import { INKS, thinned } from '../inks';
import { type Context, draw } from '../pen';
import { isCountry, type Survey } from './survey';
import { forEachSpot, type Tile } from './tile';
import { MARSH_METRES } from './washes';

const STIPPLED_METRES = 12 * METRES_PER_FOOT;
/** Rise over run. */
const GENTLEST_HACHURED_SLOPE = 0.035;

/** Sand is the denser the shoaler it lies. Open land has a thin sprinkling. */
function stipple(context: Context, { chart, shore }: Survey, tile: Tile): void {
  context.fillStyle = thinned(INKS.sepia, 0.5);
  forEachSpot(tile, { spacing: 3.6, jitter: 0.9, reach: 1 }, ({ x, y, point, luck }) => {
    const shoalness = Math.max(0, 1 - depthAt(chart, point) / STIPPLED_METRES);
    const density = sample(shore, point) > 0 ? 0.7 * shoalness * shoalness : 0.09;
    if (luck < density) {
      context.fillRect(x, y, 0.9, 0.9);
    }
  });
}

function marsh(context: Context, survey: Survey, tile: Tile): void {
  draw(context, { ink: thinned(INKS.wood, 0.85), width: 0.6 }, () =>
    forEachSpot(tile, { spacing: 9, jitter: 0.45, reach: 7 }, ({ x, y, point, luck }) => {
      if (
        sample(survey.shore, point) > -4 * tile.metresPerPixel ||
        landHeightAt(survey.chart, point) > MARSH_METRES
      ) {
        return;
      }
      context.moveTo(x - 4, y);
      context.lineTo(x + 4, y);
      if (luck < 0.55) {
        for (const lean of [-2, -1, 0, 1, 2]) {
          context.moveTo(x + lean * 0.9, y - 0.6);
          context.lineTo(x + lean * 1.7, y - 4.6 + Math.abs(lean));
        }
      }
    }),
  );
}

function tracePine(context: Context, x: number, y: number, size: number): void {
  context.moveTo(x, y + size);
  context.lineTo(x, y - size * 1.3);
  for (const tier of [0.45, 0.75, 1]) {
    const level = y + size * (tier * 2 - 1.5);
    context.moveTo(x - size * tier * 0.8, level);
    context.lineTo(x, level - size * 0.65);
    context.lineTo(x + size * tier * 0.8, level);
  }
}

/** A crown of three lobes on a stem, with its shadow to the east. */
function traceOak(context: Context, x: number, y: number, size: number): void {
  const lobe = size * 0.52;
  context.moveTo(x - lobe, y + lobe);
  context.arc(x - lobe, y, lobe, 0.5 * Math.PI, 1.5 * Math.PI);
  context.arc(x, y - lobe, lobe, Math.PI, 0);
  context.arc(x + lobe, y, lobe, 1.5 * Math.PI, 0.5 * Math.PI);
  context.closePath();
  context.moveTo(x, y + lobe);
  context.lineTo(x, y + size * 1.1);
  context.lineTo(x + size, y + size * 1.1);
}

function woods(context: Context, survey: Survey, tile: Tile): void {
  // Trees grow a little as the chart is magnified.
  const size = Math.min(5.5, 2.2 + 4 / Math.sqrt(tile.metresPerPixel + 0.5));
  const lattice = { spacing: size * 2.9, jitter: 0.65, reach: size * 2 };
  draw(context, { ink: thinned(INKS.wood, 0.85), width: 0.65 }, () =>
    forEachSpot(tile, lattice, ({ x, y, point, luck }) => {
      const density = Math.max(0.012, Math.min(0.92, sample(survey.woods, point) * 7));
      const isDry = landHeightAt(survey.chart, point) > MARSH_METRES;
      if (luck < density && isDry && isCountry(survey, point, size * 2 * tile.metresPerPixel)) {
        const trace = luck < density * 0.35 ? tracePine : traceOak;
        trace(context, x, y, size * (0.8 + 0.35 * luck));
      }
    }),
  );
}

/** Strokes down the slope, the longer the steeper. */
function hachures(context: Context, { chart, shore }: Survey, tile: Tile): void {
  const run = Math.max(chart.elevation.cellMetres, tile.metresPerPixel);
  draw(context, { ink: thinned(INKS.sepia, 0.6), width: 0.6 }, () =>
    forEachSpot(tile, { spacing: 3.8, jitter: 0.5, reach: 5 }, ({ x, y, point }) => {
      if (sample(shore, point) > -4 * tile.metresPerPixel) {
        return;
      }
      const here = elevationAt(chart, point);
      const east = (elevationAt(chart, { x: point.x + run, y: point.y }) - here) / run;
      const south = (elevationAt(chart, { x: point.x, y: point.y + run }) - here) / run;
      const slope = Math.hypot(east, south);
      if (slope > GENTLEST_HACHURED_SLOPE) {
        const reach = Math.min(3.6, 0.6 + (slope - GENTLEST_HACHURED_SLOPE) * 40) / slope;
        context.moveTo(x - east * reach, y - south * reach);
        context.lineTo(x + east * reach, y + south * reach);
      }
    }),
  );
}

export function paintEngraving(context: Context, survey: Survey, tile: Tile): void {
  stipple(context, survey, tile);
  hachures(context, survey, tile);
  marsh(context, survey, tile);
  woods(context, survey, tile);
}
