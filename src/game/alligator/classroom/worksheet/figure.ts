// Where a current triangle lies on its paper. All lengths are millimetres.
import { type Point, pointAt } from '../../../core/geometry';
import { boundsOf, type Size } from '../../../core/viewport';
import { type Givens, ORIGIN, type Solution } from './exercise';

/** Scales that are easy to divide by, the largest first. */
const PRINTED_MILLIMETRES_PER_KNOT = [50, 40, 30, 20, 10, 5];

export interface Figure {
  /** Where the boat starts. */
  a: Point;
  /** Where the current alone would take her in an hour. */
  b: Point;
  /** Where she gets to in an hour, on her track. */
  c: Point;
  millimetresPerKnot: number;
}

export interface Frame extends Size {
  /** Kept clear for the letters. */
  margin: number;
  /** Kept clear round B, for a protractor or the line to the north. */
  radius: number;
  /** On paper the scale has to be a round figure. */
  isPrinted: boolean;
}

export function layOut(givens: Givens, { groundKnots }: Solution, frame: Frame): Figure {
  const { width, height, margin, radius, isPrinted } = frame;
  const at = (scale: number) => {
    const b = pointAt(ORIGIN, givens.set, givens.driftKnots * scale);
    const c = pointAt(ORIGIN, givens.bearing, groundKnots * scale);
    const clear = (isPrinted ? [0] : [0, 90, 180, 270]).map((side) => pointAt(b, side, radius));
    return { scale, b, c, box: boundsOf([ORIGIN, b, c, ...clear]) };
  };
  const anyScales = Array.from({ length: 80 }, (_, index) => 80 - index);
  const trials = (isPrinted ? PRINTED_MILLIMETRES_PER_KNOT : anyScales).map(at);
  const { scale, b, c, box } =
    trials.find(
      (trial) => trial.box.width <= width - 2 * margin && trial.box.height <= height - 2 * margin,
    ) ?? trials[trials.length - 1];
  const centred = ({ x, y }: Point): Point => ({
    x: x - box.x + (width - box.width) / 2,
    y: y - box.y + (height - box.height) / 2,
  });
  return { a: centred(ORIGIN), b: centred(b), c: centred(c), millimetresPerKnot: scale };
}
