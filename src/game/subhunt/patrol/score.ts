import { clamp } from '../../core/maths';
import type { VesselClass } from '../sim/vessels';

/** A point for each ton. They are the game's own, and far closer together than real ships', so that every sinking counts. */
export const TONS: Partial<Record<VesselClass, number>> = {
  jetski: 200,
  speedboat: 250,
  airplane: 500,
  moray: 500,
  trawler: 600,
  patrolboat: 700,
  whaler: 900,
  octopus: 900,
  crab: 1500,
  destroyer: 1800,
  wastedump: 2000,
  derrick: 3000,
  battleship: 3500,
};

/** The most that each adds to a won patrol, and what each civilian sunk takes off, as a share of the tonnage. */
export const SHARES = { accuracy: 0.5, time: 0.5, stealth: 0.5, civilian: 0.25 };

/** What a score is worked out from. */
export interface Conduct {
  isWon: boolean;
  tons: number;
  hits: number;
  misses: number;
  seconds: number;
  /** The time bonus is half at par, and gone at twice par. The stealth bonus is gone after this long in sight. */
  parSeconds: number;
  /** Null where nobody keeps a lookout. */
  secondsSeen: number | null;
  civiliansSunk: number;
}

export const SCORE_ITEMS = ['tonnage', 'accuracy', 'time', 'stealth', 'civilians'] as const;
export type ScoreItem = (typeof SCORE_ITEMS)[number];

export type Score = Record<ScoreItem | 'total', number>;

/** A lost patrol keeps its tonnage and nothing more. */
export function scoreOf(conduct: Conduct): Score {
  const { isWon, tons, hits, misses, seconds, parSeconds, secondsSeen } = conduct;
  const bonus = (item: keyof typeof SHARES, merit: number): number =>
    isWon ? Math.round(tons * SHARES[item] * clamp(merit, 0, 1)) : 0;
  const items = {
    tonnage: tons,
    accuracy: bonus('accuracy', hits / Math.max(1, hits + misses)),
    time: bonus('time', 1 - seconds / (2 * parSeconds)),
    stealth: bonus('stealth', secondsSeen === null ? 0 : 1 - secondsSeen / parSeconds),
    civilians: 0 - Math.round(tons * SHARES.civilian * conduct.civiliansSunk),
  };
  const sum = SCORE_ITEMS.reduce((points, item) => points + items[item], 0);
  return { ...items, total: Math.max(0, sum) };
}
