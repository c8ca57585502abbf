// Trigonometry from + - * / alone. Engines round `Math.sin` and its kin differently, and one
// last bit is enough to part a replay from its run. Angles are in degrees; the error is below 1e-9.

const RADIANS_PER_DEGREE = Math.PI / 180;
const SERIES_TERMS = 7;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Eases from 0 where `value` is `from` to 1 where it is `to`, which may be the lesser. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The inverse of `lerp`, kept between 0 and 1. */
export function shareBetween(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** For a value from 0.000001 to 1,000,000. Newton's method, from a start that square roots bring close. */
export function cubeRoot(value: number): number {
  if (value <= 0) {
    return 0;
  }
  const fourthRoot = Math.sqrt(Math.sqrt(value));
  let root = fourthRoot * Math.sqrt(Math.sqrt(fourthRoot));
  for (let round = 0; round < 5; round++) {
    root = (2 * root + value / (root * root)) / 3;
  }
  return root;
}

/** Moves `value` towards `goal` by at most `most`. */
export function approach(value: number, goal: number, most: number): number {
  return Math.abs(goal - value) <= most ? goal : value + Math.sign(goal - value) * most;
}

/** The same direction, from 0 up to 360. */
export function wrapDegrees(degrees: number): number {
  const wrapped = degrees - 360 * Math.floor(degrees / 360);
  return wrapped === 360 ? 0 : wrapped;
}

/** The shortest turn from one direction to another, from -180 up to 180; clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return wrapDegrees(to - from + 180) - 180;
}

/** Turns `direction` towards `goal` the short way, by at most `most`. */
export function turnTowards(direction: number, goal: number, most: number): number {
  return wrapDegrees(direction + clamp(turnBetween(direction, goal), -most, most));
}

export function sinDegrees(degrees: number): number {
  let folded = turnBetween(0, degrees);
  if (Math.abs(folded) > 90) {
    folded = Math.sign(folded) * 180 - folded;
  }
  const radians = folded * RADIANS_PER_DEGREE;
  let series = 1;
  for (let term = SERIES_TERMS; term > 0; term--) {
    series = 1 - (series * radians * radians) / (2 * term * (2 * term + 1));
  }
  return radians * series;
}

export function cosDegrees(degrees: number): number {
  return sinDegrees(degrees + 90);
}

/** The arc tangent of a ratio from 0 to 1. */
function atanDegrees(ratio: number): number {
  // Halving the angle twice brings it to where the series converges quickly.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) {
    series = 1 / (2 * term + 1) - quarter * quarter * series;
  }
  return (4 * quarter * series) / RADIANS_PER_DEGREE;
}

/** The direction of an offset, clockwise from north. */
export function bearingOf(east: number, north: number): number {
  const across = Math.abs(east);
  const along = Math.abs(north);
  if (across === 0 && along === 0) {
    return 0;
  }
  const acute = across <= along ? atanDegrees(across / along) : 90 - atanDegrees(along / across);
  const fromNorth = north < 0 ? 180 - acute : acute;
  return wrapDegrees(east < 0 ? -fromNorth : fromNorth);
}
