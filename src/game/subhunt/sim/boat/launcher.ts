import { BOAT } from '../boatSpec';
import type { Refusal } from '../events';
import { isWarningFresh, refuse, warn } from '../notices';
import { isAirborne } from '../ships/altitude';
import { isAfloat } from '../ships/fate';
import { fireShot } from '../shots';
import type { Sim, State } from '../state';
import { ticksIn } from '../time';
import { firepower, MISSILE_IDS, WEAPON_IDS, type WeaponId, WEAPONS } from '../weapons';
import { isAtPeriscopeDepth, isDamaged } from './condition';
import { lockedId } from './periscope';

/** When a rack runs out, the crew turns to the next of these. It never picks a decoy. */
const FALLBACK_RACKS: readonly WeaponId[] = ['dumb', 'stinger', 'homing', 'cruise'];

const READING_SECONDS = 0.9;
const SPARE_MISSILES = 2;
const LOW_FIREPOWER = 6;

export function selectRack(sim: Sim, weapon: WeaponId): void {
  const { launcher } = sim.state;
  const count = launcher.rounds[weapon];
  launcher.rack = weapon;
  launcher.isHeldEmpty = false;
  sim.events.push({ type: 'rackSelected', weapon, count });
  if (launcher.isAutomatic && launcher.tube !== weapon) {
    launcher.tube = null;
  }
}

export function stepRack(sim: Sim, direction: number): void {
  const count = WEAPON_IDS.length;
  const index = WEAPON_IDS.indexOf(sim.state.launcher.rack);
  selectRack(sim, WEAPON_IDS[(index + direction + count) % count]);
}

export function load(sim: Sim): void {
  const { launcher, tick } = sim.state;
  if (launcher.tube) {
    refuse(sim, 'tubeFull');
  } else if (launcher.rounds[launcher.rack] === 0) {
    refuse(sim, 'rackEmpty');
  } else {
    launcher.tube = launcher.rack;
    launcher.loadedAt = tick + ticksIn(BOAT.loadSeconds);
    launcher.isHeldEmpty = false;
    sim.events.push({ type: 'tube', weapon: launcher.tube, stage: 'loading' });
  }
}

export function unload(sim: Sim): void {
  const { launcher } = sim.state;
  if (!launcher.tube) {
    refuse(sim, 'tubeEmpty');
    return;
  }
  sim.events.push({ type: 'tube', weapon: launcher.tube, stage: 'unloaded' });
  launcher.tube = null;
  launcher.isHeldEmpty = true;
}

export function tendTube(sim: Sim): void {
  const { launcher, tick } = sim.state;
  if (launcher.tube && launcher.loadedAt === tick) {
    sim.events.push({ type: 'tube', weapon: launcher.tube, stage: 'loaded' });
  }
  const wantsRound = !launcher.tube && launcher.isAutomatic && !launcher.isHeldEmpty;
  if (wantsRound && launcher.rounds[launcher.rack] > 0) {
    load(sim);
  }
}

function launchObstacle(state: State, weapon: WeaponId): Refusal | null {
  if (isDamaged(state, 'launcher')) {
    return 'launcherDamaged';
  }
  if (state.tick < state.launcher.loadedAt) {
    return 'tubeLoading';
  }
  const needsPeriscope = WEAPONS[weapon].damage > 0 && !isAtPeriscopeDepth(state.boat);
  return needsPeriscope ? 'launchSubmerged' : null;
}

/** A second press confirms, but not one so quick that it was a double tap. */
function hasReadWarning(state: State): boolean {
  return (
    isWarningFresh(state, 'noLock') &&
    state.tick - Number(state.warnedAt.noLock) >= ticksIn(READING_SECONDS)
  );
}

export function launch(sim: Sim): void {
  const { state } = sim;
  const { launcher } = state;
  const weapon = launcher.tube;
  if (!weapon) {
    const whenArmed = launcher.rounds[launcher.rack] === 0 ? 'rackEmpty' : 'tubeEmpty';
    refuse(sim, firepower(launcher.rounds) === 0 ? 'noRounds' : whenArmed);
    return;
  }
  const obstacle = launchObstacle(state, weapon);
  if (obstacle) {
    refuse(sim, obstacle);
    return;
  }
  if (weapon === 'homing' && lockedId(state) === null && !hasReadWarning(state)) {
    warn(sim, 'noLock');
    return;
  }
  delete state.warnedAt.noLock;
  launcher.tube = null;
  launcher.rounds[weapon] -= state.isGod ? 0 : 1;
  launcher.launchedAt = state.tick;
  state.tally.shotsFired++;
  fireShot(sim, weapon);
  turnToStockedRack(sim);
  if (firepower(launcher.rounds) <= LOW_FIREPOWER) {
    warn(sim, 'fewRounds');
  } else if (isShortOfMissiles(state, weapon)) {
    warn(sim, 'fewMissiles');
  }
}

export function turnToStockedRack(sim: Sim): void {
  const { launcher } = sim.state;
  const stocked = FALLBACK_RACKS.find((weapon) => launcher.rounds[weapon] > 0);
  if (launcher.isAutomatic && launcher.rounds[launcher.rack] === 0 && stocked) {
    selectRack(sim, stocked);
  }
}

export function toggleCamera(sim: Sim): void {
  const { launcher } = sim.state;
  if (launcher.wiredId === null) {
    refuse(sim, 'noMissileFlying');
  } else {
    launcher.isWatching = !launcher.isWatching;
  }
}

function isShortOfMissiles({ launcher, ships }: State, fired: WeaponId): boolean {
  const airplanes = ships.filter((ship) => isAfloat(ship) && isAirborne(ship)).length;
  const missiles = MISSILE_IDS.reduce((sum, weapon) => sum + launcher.rounds[weapon], 0);
  return MISSILE_IDS.includes(fired) && airplanes > 0 && missiles <= airplanes + SPARE_MISSILES;
}
