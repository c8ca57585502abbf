import type { Grid } from './grid';

export const LAYERS = [
  /** Metres above the datum, of the bed and the land alike. */
  'elevation',
  /** Above 0 where the shore is not that of the survey. */
  'reconstruction',
  /** Metres a second at the strength of a mean flood. */
  'floodEast',
  'floodSouth',
  /** Metres a second of the outflow that does not turn with the tide. */
  'riverEast',
  'riverSouth',
  /** Seconds by which the stream turns later than at the reference station. */
  'lag',
] as const;

export type Layers = Record<(typeof LAYERS)[number], Grid>;
