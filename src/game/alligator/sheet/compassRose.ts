import { type Point, pointAt } from '../../core/geometry';
import { INKS, thinned } from './inks';
import { type Context, draw, drawCircle, drawLine, letter, traceLine } from './pen';
import { CARDINALS, type SheetWords } from './sheetWords';

/** Below this radius the degrees would be too small to read. */
const SMALLEST_FIGURED_PIXELS = 52;

/** One point of the star, shaded on its clockwise side. */
function paintRay(context: Context, centre: Point, bearing: number, length: number): void {
  const tip = pointAt(centre, bearing, length);
  for (const side of [-1, 1]) {
    const shoulder = pointAt(centre, bearing + side * 45, length * 0.2);
    const shade = bearing === 0 ? INKS.attack : INKS.black;
    const finish = { fill: side > 0 ? shade : INKS.paper, ink: INKS.black, width: 0.6 };
    drawLine(context, [centre, shoulder, tip, centre], finish);
  }
}

/** True north, with a ring of degrees to read bearings from. */
export function paintCompassRose(
  context: Context,
  centre: Point,
  radius: number,
  words: SheetWords,
): void {
  drawCircle(context, centre, radius, { fill: thinned(INKS.paper, 0.9), ink: INKS.black });
  drawCircle(context, centre, radius - 4, { ink: INKS.black, width: 0.5 });
  drawCircle(context, centre, radius * 0.46, { ink: INKS.black, width: 0.5 });
  draw(context, { ink: INKS.black, width: 0.6 }, () => {
    for (let bearing = 0; bearing < 360; bearing += 5) {
      const inner = radius - (bearing % 30 === 0 ? 7 : 4);
      traceLine(context, [pointAt(centre, bearing, inner), pointAt(centre, bearing, radius)]);
    }
  });
  for (let bearing = 0; bearing < 360; bearing += 30) {
    const at = pointAt(centre, bearing, radius - 13);
    if (bearing % 90 === 0) {
      letter(context, words.cardinal(CARDINALS[bearing / 90]), at, { size: 11, face: 'bold' });
    } else if (radius >= SMALLEST_FIGURED_PIXELS) {
      letter(context, String(bearing), at, { size: 9, slant: bearing });
    }
  }
  const longest = radius - 19;
  for (const [first, step, share] of [
    [22.5, 45, 0.58],
    [45, 90, 0.78],
    [0, 90, 1],
  ]) {
    for (let bearing = first; bearing < 360; bearing += step) {
      paintRay(context, centre, bearing, longest * share);
    }
  }
  drawCircle(context, centre, 1.8, { fill: INKS.paper, ink: INKS.black, width: 0.6 });
}
