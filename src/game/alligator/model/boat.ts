// The Alligator's figures. docs/alligator.md says which are on record and which are assumed.
import { clamp, cubeRoot } from '../../core/maths';

export const WATER_KILOGRAMS_PER_CUBIC_METRE = 1015;

/** Metres. The hull is 47 ft by 4 ft 8 in by 5 ft 6 in. */
export const BOAT = { length: 14.33, beam: 1.42, height: 1.68, towerHeight: 0.6 };

/** From the keel to the top of the tower. */
export const OVERALL_HEIGHT_METRES = BOAT.height + BOAT.towerHeight;

export const SECTION_SQUARE_METRES = (Math.PI / 4) * BOAT.beam * BOAT.height;

const DRAG_COEFFICIENT = 0.12;

/** Newtons of drag at one metre a second; it grows with the square of the speed. */
export const DRAG_AHEAD =
  0.5 * WATER_KILOGRAMS_PER_CUBIC_METRE * DRAG_COEFFICIENT * SECTION_SQUARE_METRES;

/** Accounts give her 16 oars or 18. */
export const ROWERS = 16;

export const DRIVES = ['oars', 'screw'] as const;
export type Drive = (typeof DRIVES)[number];

/** The share of the men's work that drives her, fitted to the recorded 2 and 4 knots. */
const EFFICIENCY: Record<Drive, number> = { oars: 0.078, screw: 0.62 };

export const EFFORTS = ['easy', 'steady', 'hard'] as const;
export type Effort = (typeof EFFORTS)[number];

const WATTS_PER_MAN: Record<Effort | 'rest', number> = { rest: 0, easy: 25, steady: 50, hard: 100 };

/** Metres a second at which the drag takes all the power. `strength` is 1 for fresh men in good air. */
export function speedThroughWater(drive: Drive, effort: Effort | 'rest', strength = 1): number {
  return cubeRoot((ROWERS * WATTS_PER_MAN[effort] * strength * EFFICIENCY[drive]) / DRAG_AHEAD);
}

/** How she runs: hatch open, only the tower out, just under on the air hose, or sealed. */
export const RUNNINGS = ['surface', 'awash', 'shallow', 'deep'] as const;
export type Running = (typeof RUNNINGS)[number];

export const KEEL_METRES: Record<Running, number> = {
  surface: 1.3,
  awash: 1.8,
  shallow: 3.2,
  deep: 9,
};

/** The water that the men try to keep under her keel. */
export const CLEARANCE_METRES = 0.35;

/** With the keel deeper than this, the hose's float is drawn under. */
export const HOSE_KEEL_METRES = 5.5;

/** The depth that she can really keep: shoal water holds her higher than she was ordered. */
export function keelDepthFor(running: Running, waterMetres: number): number {
  return clamp(waterMetres - CLEARANCE_METRES, KEEL_METRES.surface, KEEL_METRES[running]);
}

export function usesHose(running: Running): boolean {
  return running === 'awash' || running === 'shallow';
}
