// Where on each model things burn, glow and move. The places follow scripts/sprites/models/.
import { type Pose, pointAt } from '../../../../core/geometry';
import { type VesselClass, VESSELS } from '../../../sim/vessels';
import type { Spot } from '../stage';

/** Metres from the model's centre on the waterline. */
export type Mount = readonly [ahead: number, right: number, up: number];

interface Fittings {
  coils?: readonly Mount[];
  flare?: Mount;
  blowhole?: Mount;
  /** Where fires burn and guns stand, if not low on the hull. */
  deckMetres?: number;
  /** One turn of a creature's animation. */
  cycleSeconds?: number;
  /** What a monster sheds. Animals shed nothing. */
  blood?: 'ichor' | 'ink';
  oozeMetres?: number;
}

export const FITTINGS: Partial<Record<VesselClass, Fittings>> = {
  derrick: { flare: [29, -29, 47], deckMetres: 24 },
  trawler: { coils: [[6.5, 0, 18.5]] },
  whaler: { coils: [[-22, 0, 18.4]] },
  wastedump: {
    coils: [
      [24, 17, 25],
      [-25.5, 17, 25],
      [20, -19, 25],
    ],
    oozeMetres: 75,
  },
  dolphin: { cycleSeconds: 1.9 },
  whale: { cycleSeconds: 7, blowhole: [10, 0, 0] },
  crab: { cycleSeconds: 1.7, blood: 'ichor', deckMetres: 16 },
  moray: { cycleSeconds: 2.2, blood: 'ichor' },
  octopus: { cycleSeconds: 2.8, blood: 'ink' },
};

export const LANTERN_METRES = 40.7;
const DECK_SHARE = 0.24;

export function deckOf(vessel: VesselClass): number {
  return FITTINGS[vessel]?.deckMetres ?? DECK_SHARE * VESSELS[vessel].heightMetres;
}

export function spotOn(pose: Pose, [ahead, right, up]: Mount): Spot {
  const { x, y } = pointAt(pointAt(pose, pose.heading, ahead), pose.heading + 90, right);
  return { x, y, z: up };
}

/** Creatures of one school are out of step with each other. */
export function cycleOf(
  { id, vessel }: { id: number; vessel: VesselClass },
  seconds: number,
): number {
  const cycleSeconds = FITTINGS[vessel]?.cycleSeconds;
  return cycleSeconds === undefined ? 0 : seconds / cycleSeconds + id * 0.37;
}
