import { memo } from 'react';
import { lerp } from '../../game/core/maths';

/** Down from the strip's top, leaving room for the line's width. */
const HEAD_PERCENT = 4;
const FOOT_PERCENT = 96;

export type Reading = readonly [seconds: number, value: number];

export interface Plot {
  /** The values at its foot and its head. */
  range: readonly [number, number];
  readings: readonly Reading[];
  forecast?: readonly Reading[];
  limit?: number;
  ink: string;
}

/** One quantity over the whole of a run. */
export const Graph = memo(function Graph({ plot, lastSecond }: { plot: Plot; lastSecond: number }) {
  const { range, readings, forecast, limit, ink } = plot;
  const [foot, head] = range;
  const heightOf = (value: number): number =>
    lerp(FOOT_PERCENT, HEAD_PERCENT, (value - foot) / (head - foot || 1));
  const lineOf = (line: readonly Reading[]): string =>
    line.map(([seconds, value]) => `${seconds},${heightOf(value).toFixed(1)}`).join(' ');
  const nought = heightOf(0);
  return (
    <svg
      className="graph"
      viewBox={`0 0 ${lastSecond} 100`}
      preserveAspectRatio="none"
      aria-hidden
      style={{ color: ink }}
    >
      <polygon points={`0,${nought} ${lineOf(readings)} ${lastSecond},${nought}`} />
      {limit !== undefined && <path className="limit" d={`M0 ${heightOf(limit)}H${lastSecond}`} />}
      {forecast && <polyline className="forecast" points={lineOf(forecast)} />}
      <polyline points={lineOf(readings)} />
    </svg>
  );
});
