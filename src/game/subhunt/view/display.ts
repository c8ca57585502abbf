import type { Comfort } from '../../comfort';
import type { Point } from '../../core/geometry';

/** What the settings ask of the displays. */
export interface Preferences extends Comfort {
  hasSafeColours: boolean;
  namesEveryTarget: boolean;
  textScale: number;
}

/** How the player has set the displays. None of it reaches the rules. */
export interface Display extends Preferences {
  isLooking: boolean;
  isMagnified: boolean;
  hasCrosshairs: boolean;
  showsTotalRepair: boolean;
  /** 1 shows the whole chart; each step in is larger. */
  scanZoom: number;
  /** The middle of the long range scan, or null while it is locked on the boat. */
  scanCentre: Point | null;
}

/** What is left of a flash for a player who avoids them. */
export const DIMMED_FLASH = 0.25;
