import type { SetId } from '../../missions';
import type { ClimateId, LightId } from '../sim/level';
import type { VesselClass } from '../sim/vessels';
import type { WeaponId } from '../sim/weapons';
import type { WeatherId } from '../sim/weather';
import { type Member, member } from './fleet/force';
import type { LandscapeId } from './land/landscapes';

/** What gives the patrols of a set their character. A choice that is listed twice is twice as likely. */
export interface Theatre {
  climate: ClimateId;
  landscapes: readonly LandscapeId[];
  lights: readonly LightId[];
  weathers: readonly WeatherId[];
  mostMirages: number;
  /** Lies ahead of the boat at the start, and sinks at one hit. */
  firstTarget: Member;
  /** Come looking for the boat: the first on medium too, the rest on hard. */
  hunters: readonly VesselClass[];
  rounds: Record<WeaponId, number>;
}

export const THEATRES: Record<SetId, Theatre> = {
  covert: {
    climate: 'temperate',
    landscapes: ['archipelago', 'coast', 'strait', 'fjords', 'caldera'],
    lights: ['dawn', 'noon', 'sunset', 'moonlight'],
    weathers: ['clear', 'clear', 'clear', 'cloudy', 'cloudy', 'rain', 'fog'],
    mostMirages: 0,
    firstTarget: member('speedboat', 'parked'),
    hunters: ['patrolboat', 'destroyer', 'patrolboat'],
    rounds: { dumb: 20, homing: 6, decoy: 3, stinger: 8, cruise: 2 },
  },
  nemesis: {
    climate: 'tropical',
    landscapes: ['atoll', 'atoll', 'archipelago', 'coast', 'delta', 'caldera'],
    lights: ['noon', 'noon', 'sunset', 'dawn'],
    weathers: ['clear', 'clear', 'clear', 'cloudy', 'storm'],
    mostMirages: 0,
    firstTarget: member('speedboat', 'parked'),
    hunters: ['patrolboat', 'destroyer', 'airplane'],
    rounds: { dumb: 18, homing: 6, decoy: 3, stinger: 16, cruise: 3 },
  },
  eco: {
    climate: 'polar',
    landscapes: ['leads', 'leads', 'fjords', 'archipelago', 'strait', 'coast'],
    lights: ['aurora', 'aurora', 'dawn', 'noon', 'sunset'],
    weathers: ['clear', 'clear', 'clear', 'snow', 'snow', 'fog'],
    mostMirages: 0,
    firstTarget: member('trawler', 'parked'),
    hunters: ['patrolboat', 'destroyer', 'destroyer'],
    rounds: { dumb: 22, homing: 6, decoy: 3, stinger: 12, cruise: 2 },
  },
  leviathan: {
    climate: 'blighted',
    landscapes: ['delta', 'caldera', 'archipelago', 'atoll', 'strait'],
    lights: ['glow', 'glow', 'moonlight', 'dawn'],
    weathers: ['cloudy', 'cloudy', 'clear', 'rain', 'storm'],
    mostMirages: 3,
    firstTarget: member('moray', 'rotating'),
    hunters: ['moray', 'octopus', 'crab'],
    rounds: { dumb: 24, homing: 8, decoy: 3, stinger: 14, cruise: 3 },
  },
};
