import type { Readings } from '../../sim/readings';

/** The readings that sound depends on. */
export type HeardReadings = Pick<
  Readings,
  | 'elapsedSeconds'
  | 'battery'
  | 'pose'
  | 'knots'
  | 'throttle'
  | 'isDieselRunning'
  | 'isSupercharged'
  | 'planes'
  | 'depthMetres'
  | 'crushMetres'
  | 'missile'
> & { periscope: Pick<Readings['periscope'], 'angle'> };
