// Sounds that come again and again. They keep the player's time, so compression cannot heap them up.
import { CLOSE_BY, type Placement } from '../../../audio/recipe';
import { lerp, shareBetween } from '../../../core/maths';
import { passingVessel } from '../../conn/passing';
import { KEEL_METRES } from '../../model/boat';
import { AIR_LIMITS } from '../../model/crew';
import { keelMetresOf } from '../../sim/hull';
import type { World } from '../../sim/setting';
import type { Boat } from '../../sim/state';
import { type Ear, heardFrom, REACHES, softer } from './ear';
import type { Cue, SoundId } from './sounds';
import type { Surroundings } from './surroundings';

export interface Rhythm extends Cue {
  everySeconds: number;
  /** It comes at uneven times, and from either side. */
  isStray?: boolean;
}

/** Of the way from easy breath to the last, at which breaths become gasps. */
const GASPING_DISTRESS = 0.5;
/** Spent men breathe as they would this far towards foul air. */
const FATIGUE_DISTRESS = 0.55;
/** Metres a second. */
const LEAST_WALK = 0.1;

function stray(sound: SoundId, placement: Placement | null, everySeconds: number): Rhythm {
  return { sound, placement, everySeconds, isStray: true };
}

function crewOf({ crew, fate }: Boat, ear: Ear): Rhythm[] {
  if (fate) {
    return [];
  }
  const choking = shareBetween(crew.carbonDioxide, AIR_LIMITS.close / 2, AIR_LIMITS.foul);
  const distress = Math.max(choking, FATIGUE_DISTRESS * crew.fatigue);
  const breathing: Rhythm = {
    sound: distress < GASPING_DISTRESS ? 'breath' : 'gasp',
    placement: softer(ear.aboard, lerp(0.4, 1, distress)),
    everySeconds: lerp(4.5, 1.4, distress),
  };
  const coughing = stray('cough', softer(ear.aboard, 0.7), lerp(22, 4, choking));
  return crew.carbonDioxide < AIR_LIMITS.close ? [breathing] : [breathing, coughing];
}

function hullOf({ state }: World, ear: Ear): Rhythm[] {
  const [boat] = state.boats;
  const pressure = shareBetween(keelMetresOf(state, boat), KEEL_METRES.awash, KEEL_METRES.deep);
  const strain = Math.max(pressure, boat.damage);
  const dripping = stray('drip', ear.aboard, lerp(6, 1.5, strain));
  const creaking = stray(
    'hullCreak',
    softer(ear.aboard, lerp(0.4, 0.8, strain)),
    lerp(25, 9, strain),
  );
  return strain > 0 || boat.isAground ? [dripping, creaking] : [dripping];
}

function diverOf({ diver }: Boat): Rhythm[] {
  const isWalking = diver !== null && !diver.isHauledIn && Math.abs(diver.speed) > LEAST_WALK;
  const breathing: Rhythm = { sound: 'diverBreath', placement: CLOSE_BY, everySeconds: 3.6 };
  return isWalking
    ? [breathing, { sound: 'boot', placement: CLOSE_BY, everySeconds: 0.9 }]
    : [breathing];
}

function wildlifeOf(ear: Ear, { hasGulls, chorus, shore }: Surroundings): Rhythm[] {
  const rhythms: Rhythm[] = [];
  if (ear.isInOpenAir && hasGulls) {
    rhythms.push(stray('gull', CLOSE_BY, 13));
  }
  const fromShore = shore && heardFrom(shore, ear, REACHES.alarm);
  if (ear.isInOpenAir && chorus > 0 && fromShore) {
    rhythms.push(stray('frog', { ...fromShore, gain: chorus, delaySeconds: 0 }, 3));
  }
  return rhythms;
}

function rowboatOf(world: World, ear: Ear): Rhythm[] {
  const rowboat = passingVessel(world, ear, 'oars');
  const placement = rowboat && heardFrom(rowboat, ear, REACHES.splash);
  return placement ? [{ sound: 'rowboat', placement, everySeconds: 2.2 }] : [];
}

export function rhythmsOf(world: World, ear: Ear, surroundings: Surroundings): Rhythm[] {
  const [boat] = world.state.boats;
  const isAboard = ear.station === 'inside' || ear.station === 'tower';
  return [
    ...(isAboard ? [...crewOf(boat, ear), ...hullOf(world, ear)] : []),
    ...(ear.station === 'diver' && boat.diver ? diverOf(boat) : []),
    ...wildlifeOf(ear, surroundings),
    ...rowboatOf(world, ear),
  ];
}
