// The conning tower: a port to look through, with a scale of true bearings above it.
import { formatBearing } from '../../../core/figures';
import { type Box, pointAt } from '../../../core/geometry';
import { clamp, turnBetween } from '../../../core/maths';
import { type Context, drawLine, drawShape, placed, RADIANS_PER_DEGREE } from '../../sheet/pen';
import { CARDINALS } from '../../sheet/sheetWords';
import { courseOf } from '../../words';
import { inscribe, paintPlate, paintRim } from '../brass/fittings';
import { COLOURS, fillBox, fillDisc, ORIGIN, outward, shade } from '../brass/materials';
import { paintPort } from './port';
import { paintSigns } from './signs';
import type { StationArt, StationFrame } from './station';

/** A bearing's place on the scale is that of a point this far off. */
const HORIZON_METRES = 2000;
/** Signs keep off the spyglass's dim edge. */
const GLASS_FIELD_SHARE = 0.9;

function scaleOf({ width }: StationFrame): Box {
  const inset = Math.min(0.2 * width, 240);
  return { x: inset, y: 9, width: width - 2 * inset, height: 30 };
}

function paintBearings(context: Context, frame: StationFrame): void {
  const { conn, readings, words } = frame;
  const { state } = conn.voyage;
  const box = scaleOf(frame);
  const foot = box.y + box.height;
  const step = conn.stations.magnification > 1 ? 1 : 2;
  const { look } = conn.stations;
  const facing = readings.heading + look.degrees;
  const elevation = state.tideMetres + HORIZON_METRES * Math.tan(look.pitch * RADIANS_PER_DEGREE);
  const placeOf = (bearing: number): number | undefined =>
    frame.project(pointAt(state.boats[0], bearing, HORIZON_METRES), elevation)?.x;
  const first = step * Math.round((facing - 60) / step);
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  for (let bearing = first; bearing <= first + 120; bearing += step) {
    const x = placeOf(bearing);
    const isNumbered = bearing % (5 * step) === 0;
    if (x !== undefined) {
      const tick = [foot, foot - (isNumbered ? 10 : 5)].map((y) => ({ x, y }));
      drawLine(context, tick, { ink: COLOURS.ink, width: isNumbered ? 1.5 : 1 });
    }
    if (x !== undefined && isNumbered) {
      const cardinal = bearing % 90 === 0 ? CARDINALS.at((bearing / 90) % 4) : undefined;
      const type = { size: 15, ink: cardinal ? COLOURS.red : COLOURS.ink };
      const figure = cardinal ? words.cardinal(cardinal) : formatBearing(bearing);
      inscribe(context, figure, { x, y: box.y + 10 }, type);
    }
  }
  const pointers = [
    { bearing: courseOf(readings), outline: 'M0-14 9 0H-9Z', fill: '#2f9a57' },
    { bearing: readings.heading, outline: 'M0-14 4 0H-4Z', fill: COLOURS.red },
  ];
  for (const { bearing, outline, fill } of pointers) {
    if (bearing !== null) {
      // One that is off the scale waits at the end that is nearer to it.
      const x = placeOf(bearing) ?? (turnBetween(facing, bearing) < 0 ? 0 : frame.width);
      const at = { x: clamp(x, box.x + 9, box.x + box.width - 9), y: foot };
      placed(context, at, 0, () => drawShape(context, outline, { fill }));
    }
  }
  context.restore();
}

function glassRadiusOf({ width, height }: StationFrame): number {
  return Math.max(0.62 * Math.min(width, height), 0.3 * width);
}

function paintSpyglass(context: Context, frame: StationFrame): void {
  const { width, height } = frame;
  const radius = glassRadiusOf(frame);
  fillBox(context, { ...ORIGIN, width, height }, COLOURS.soot);
  placed(context, { x: width / 2, y: height / 2 }, 0, () => {
    paintRim(context, radius + 12, 12, 'brass');
    context.globalCompositeOperation = 'destination-out';
    fillDisc(context, ORIGIN, radius, '#000');
    context.globalCompositeOperation = 'source-over';
    const dimming = outward(context, ORIGIN, [0.75 * radius, radius], [shade(0), shade(0.65)]);
    fillDisc(context, ORIGIN, radius, dimming);
  });
}

export const tower: StationArt = {
  still: {
    reading: ({ conn }) => conn.stations.magnification,
    paint(context, frame) {
      const { width, height, conn } = frame;
      const side = width > 700 ? 34 : 18;
      const corner = 0.3 * Math.min(width, height);
      if (conn.stations.magnification > 1) {
        paintSpyglass(context, frame);
      } else {
        const opening = { x: side, y: 34, width: width - 2 * side, height: height - 48 };
        paintPort(context, { ...ORIGIN, width, height }, { opening, corner, metal: 'brass' });
      }
      paintPlate(context, scaleOf(frame), COLOURS.ivory);
    },
  },
  paint(context, frame) {
    const hasGlass = frame.conn.stations.magnification > 1;
    paintSigns(context, frame, hasGlass ? GLASS_FIELD_SHARE * glassRadiusOf(frame) : Infinity);
    paintBearings(context, frame);
  },
};
