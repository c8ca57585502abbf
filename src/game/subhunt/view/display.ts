import type { Point } from '../../core/geometry';

/** How the player has set the displays. None of it reaches the rules. */
export interface Display {
  isLooking: boolean;
  isMagnified: boolean;
  hasCrosshairs: boolean;
  showsTotalRepair: boolean;
  /** 1 shows the whole chart; each step in is larger. */
  scanZoom: number;
  /** The middle of the long range scan, or null while it is locked on the boat. */
  scanCentre: Point | null;
}
