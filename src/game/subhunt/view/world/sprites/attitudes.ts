// How each kind of vessel lies in the water or the air, living and dying.
import { clamp, smoothstep } from '../../../../core/maths';
import { isAfloat } from '../../../sim/ships/fate';
import type { Ship } from '../../../sim/state';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { VESSELS } from '../../../sim/vessels';
import { ARMOUR, type VesselType } from '../../../sim/vesselType';
import type { Motion } from '../../motion';
import { RADIANS } from '../camera';
import type { Billboard } from './billboards';
import { cycleOf } from './fittings';

export type Attitude = Omit<Billboard, 'name' | 'x' | 'y' | 'hull'>;

/** `sway` is how much the sea moves things: 1 in fair weather, and 0 for a player who wants calm. */
type Poser = (ship: Ship, motion: Motion, sway: number) => Attitude;

/** Masts and arms stand higher than a vessel's listed height. */
export const TOP_SHARE = 1.45;
const PLUNGE_DEGREES = { least: 16, perShortness: 900, most: 42 };
const FOLD_DEGREES = 24;
const SHORTEST_TO_BREAK_METRES = 70;
const BANK_DEGREES_PER_TURN = 1.7;
const DIVE_DEGREES = 26;
const WOUNDED_LIST_DEGREES = 2.5;

/** From 0 to 1 while a wreck goes down. */
export function sinkingShare(ship: Ship, seconds: number): number {
  const share = (seconds * TICKS_PER_SECOND - ship.beganAt) / (ship.endsAt - ship.beganAt);
  return ship.state === 'sinking' ? clamp(share, 0, 1) : 0;
}

function sideOf({ id }: Ship): number {
  return id % 2 === 0 ? 1 : -1;
}

/** How a ship lies at a share of her sinking. She rears first and slides under after. */
function plungeOf(
  ship: Ship,
  share: number,
): { liftMetres: number; tiltDegrees: number; foldDegrees: number } {
  const { lengthMetres, heightMetres } = VESSELS[ship.vessel];
  const breaks = lengthMetres >= SHORTEST_TO_BREAK_METRES && ship.id % 3 !== 0;
  const { least, perShortness, most } = PLUNGE_DEGREES;
  const lastDegrees = breaks ? FOLD_DEGREES : Math.min(most, least + perShortness / lengthMetres);
  const degrees = lastDegrees * smoothstep(0, 0.72, share);
  const risenMetres = (lengthMetres / 2) * Math.sin(degrees * RADIANS);
  const sunkMetres = (TOP_SHARE * heightMetres + 0.8 * risenMetres) * share ** 5;
  return {
    liftMetres: -(breaks ? 0.4 : 0.2) * risenMetres - sunkMetres,
    tiltDegrees: breaks ? 0 : degrees * sideOf(ship),
    foldDegrees: breaks ? degrees : 0,
  };
}

/** How far a wreck's sinking has raised a place on her deck; negative where it has lowered it. */
export function riseOfDeck(ship: Ship, aheadMetres: number, seconds: number): number {
  const share = sinkingShare(ship, seconds);
  const { kind, heightMetres } = VESSELS[ship.vessel];
  if (kind !== 'ship') {
    return -heightMetres * share * share;
  }
  const { liftMetres, tiltDegrees, foldDegrees } = plungeOf(ship, share);
  return (
    liftMetres +
    aheadMetres * Math.sin(tiltDegrees * RADIANS) +
    Math.abs(aheadMetres) * Math.sin(foldDegrees * RADIANS)
  );
}

const POSERS: Record<VesselType['kind'], Poser> = {
  ship(ship, { seconds }, sway) {
    const { lengthMetres, armour } = VESSELS[ship.vessel];
    const share = sinkingShare(ship, seconds);
    const { liftMetres, tiltDegrees, foldDegrees } = plungeOf(ship, share);
    const pitch = ((22 * sway) / lengthMetres) * Math.sin(seconds * 1.2 + ship.id);
    const roll = (60 / lengthMetres) * sway * Math.sin(seconds * 0.9 + ship.id);
    const wounds = 1 - ship.hitPoints / ARMOUR[armour];
    // A sheet ends at the waterline, so the end that pitches up must not clear the sea.
    const pitchedMetres = (lengthMetres / 2) * Math.abs(Math.sin(pitch * RADIANS));
    return {
      liftMetres: liftMetres - 0.1 - pitchedMetres,
      tiltDegrees: tiltDegrees + pitch,
      rollDegrees: roll + (WOUNDED_LIST_DEGREES * wounds + 16 * share) * sideOf(ship),
      wreck: share > 0 ? { foldDegrees } : undefined,
    };
  },

  fixture(ship, { seconds }) {
    const share = sinkingShare(ship, seconds);
    const degrees = 28 * share * share * sideOf(ship);
    const { lengthMetres, heightMetres } = VESSELS[ship.vessel];
    const risenMetres = 0.7 * lengthMetres * Math.abs(Math.sin(degrees * RADIANS));
    return {
      liftMetres: -risenMetres - heightMetres * share ** 2.5,
      tiltDegrees: 0,
      spinDegrees: degrees,
    };
  },

  aircraft(ship, motion) {
    const { heightMetres, lengthMetres } = VESSELS[ship.vessel];
    const fallSeconds = Math.max(0, motion.seconds - ship.beganAt / TICKS_PER_SECOND);
    const stricken =
      ship.state === 'sinking' ? 1 : Number(!isAfloat(ship)) * smoothstep(0, 1, fallSeconds);
    const sunkMetres = (heightMetres + lengthMetres / 3) * sinkingShare(ship, motion.seconds) ** 2;
    return {
      liftMetres: motion.altitudeOf(ship) - sunkMetres,
      tiltDegrees: -DIVE_DEGREES * stricken,
      rollDegrees: BANK_DEGREES_PER_TURN * motion.turnOf(ship) + 24 * stricken * sideOf(ship),
    };
  },

  creature(ship, motion) {
    const { heightMetres } = VESSELS[ship.vessel];
    const share = sinkingShare(ship, motion.seconds);
    // A dying creature slows to a stop.
    const stillSeconds = ((ship.endsAt - ship.beganAt) / TICKS_PER_SECOND / 2) * share * share;
    return {
      liftMetres: TOP_SHARE * (motion.altitudeOf(ship) - heightMetres * share ** 1.5),
      tiltDegrees: 0,
      spinDegrees: 9 * share * sideOf(ship),
      cycle: cycleOf(ship, motion.seconds - stillSeconds),
    };
  },
};

export function attitudeOf(ship: Ship, motion: Motion, sway: number): Attitude {
  const attitude = POSERS[VESSELS[ship.vessel].kind](ship, motion, sway);
  // Whatever still shows must not vanish between one frame and the next.
  return { ...attitude, opacity: 1 - smoothstep(0.92, 1, sinkingShare(ship, motion.seconds)) };
}
