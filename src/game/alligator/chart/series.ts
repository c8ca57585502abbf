import { clamp, lerp, turnBetween, wrapDegrees } from '../../core/maths';

/** Rounded values at even steps of time. Before the first and after the last, the ends hold. */
export interface Series {
  firstSecond: number;
  stepSeconds: number;
  values: number[];
}

function stepsInto({ firstSecond, stepSeconds, values }: Series, seconds: number): number {
  return clamp((seconds - firstSecond) / stepSeconds, 0, values.length - 1);
}

export function valueAt(series: Series, seconds: number): number {
  const steps = stepsInto(series, seconds);
  return lerp(series.values[Math.floor(steps)], series.values[Math.ceil(steps)], steps % 1);
}

/** For a series of degrees, which must pass from 359 to 1 the short way. */
export function angleAt(series: Series, seconds: number): number {
  const steps = stepsInto(series, seconds);
  const before = series.values[Math.floor(steps)];
  return wrapDegrees(before + turnBetween(before, series.values[Math.ceil(steps)]) * (steps % 1));
}
