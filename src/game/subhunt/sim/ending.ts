import { hullShare } from './boat/condition';
import type { Cause } from './kinds';
import { isAirborne } from './ships/altitude';
import { enemiesAfloat, isAfloat } from './ships/fate';
import type { Ship, Sim, State } from './state';
import { VESSELS } from './vessels';
import { firepower, MISSILE_IDS, WEAPON_IDS, WEAPONS } from './weapons';

export function judge({ state, events }: Sim): void {
  const cause = state.ending ? null : findCause(state);
  if (cause) {
    state.ending = { outcome: cause === 'enemiesSunk' ? 'won' : 'lost', cause };
    events.push({ type: 'ended', ...state.ending });
  }
}

function findCause(state: State): Cause | null {
  const { boat, damage } = state;
  if (state.tally.civiliansSunk >= state.civilianLimit) {
    return 'civiliansSunk';
  }
  if (enemiesAfloat(state).length === 0) {
    return 'enemiesSunk';
  }
  if (hullShare(state) === 1) {
    return damage.lastHarm;
  }
  if (boat.air === 0) {
    return 'noAir';
  }
  // While a warhead is running or the boat is coasting, something may yet turn up.
  if (state.shots.some((shot) => WEAPONS[shot.weapon].damage > 0)) {
    return null;
  }
  if (boat.fuel === 0 && boat.battery === 0 && boat.speed === 0) {
    return 'noPower';
  }
  if (canSinkAnother(state)) {
    return null;
  }
  return enemiesAfloat(state).every(isAirborne) ? 'noMissiles' : 'noWeapons';
}

/** Each sinking brings new rounds, so the hunt goes on as long as one more is possible. */
function canSinkAnother(state: State): boolean {
  const { ships, powerups, launcher } = state;
  const hasSupplies =
    powerups.some(({ powerup }) => powerup === 'ammo') ||
    ships.some((ship) => !isAfloat(ship) && VESSELS[ship.vessel].isEnemy);
  const reach = (ship: Ship): number =>
    firepower(launcher.rounds, isAirborne(ship) ? MISSILE_IDS : WEAPON_IDS);
  return hasSupplies || enemiesAfloat(state).some((ship) => ship.hitPoints <= reach(ship));
}
