// When and where lightning strikes, so that the picture and the thunder agree.
import { scatter } from '../scatter';

/** One stroke falls in each such span, early enough to fade within it. */
const SPAN_SECONDS = 9;
const LATEST_SECONDS = 6.5;
/** Ahead of the boat, where it may be seen. */
const ARC_DEGREES = 90;

export const STROKE_METRES = 700;

export interface LightningStroke {
  number: number;
  /** On the view's real clock. */
  seconds: number;
  /** To the right of the boat's heading. */
  degrees: number;
}

/** The stroke of this moment's span, which may be yet to come. */
export function lightningStrokeAt(seconds: number): LightningStroke {
  const number = Math.floor(seconds / SPAN_SECONDS);
  return {
    number,
    seconds: number * SPAN_SECONDS + LATEST_SECONDS * scatter(number, 0),
    degrees: ARC_DEGREES * (scatter(number, 1) - 0.5),
  };
}
