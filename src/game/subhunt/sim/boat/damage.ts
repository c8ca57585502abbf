import { between, chance, pick } from '../../../core/random';
import type { GameEvent } from '../events';
import type { DamageCategory, Harm } from '../kinds';
import { warn } from '../notices';
import type { Sim, State } from '../state';
import { ticksIn } from '../time';
import { HULL_SECONDS, hullShare } from './condition';
import { noteNewDamage } from './repair';

type Source = Extract<GameEvent, { type: 'damaged' }>['by'];

/** Past this share of the hull, a hit may break something else as well. */
const COLLATERAL_FROM_SHARE = 0.35;
const COLLATERAL_CHANCE = 0.55;
const COLLATERAL_VICTIMS = ['periscope', 'launcher', 'scan', 'sonar'] as const;
const COLLATERAL_SECONDS = { least: 6, most: 14 };
const CRITICAL_SHARE = 0.7;

const MAST_SECONDS = { periscope: 15, scan: 12 };
const MOST_SYSTEM_SECONDS = 60;

/** One scrape counts once, not on every tick that it lasts. */
const BUMP_SECONDS = 3;

export function breakSystem(sim: Sim, category: DamageCategory, seconds: number, by: Source): void {
  const { secondsToRepair } = sim.state.damage;
  if (sim.state.isGod) {
    return;
  }
  secondsToRepair[category] = Math.min(MOST_SYSTEM_SECONDS, secondsToRepair[category] + seconds);
  noteNewDamage(sim.state);
  sim.events.push({ type: 'damaged', category, by });
}

export function hurtHull(sim: Sim, harm: Harm, seconds: number): void {
  const { state } = sim;
  const { damage, random } = state;
  if (state.ending || state.isGod) {
    return;
  }
  damage.secondsToRepair.hull = Math.min(HULL_SECONDS, damage.secondsToRepair.hull + seconds);
  damage.lastHarm = harm;
  noteNewDamage(state);
  sim.events.push({ type: 'boatHit', harm, seconds });
  if (hullShare(state) > COLLATERAL_FROM_SHARE && chance(random, COLLATERAL_CHANCE)) {
    const repairSeconds = between(random, COLLATERAL_SECONDS.least, COLLATERAL_SECONDS.most);
    breakSystem(sim, pick(random, COLLATERAL_VICTIMS), repairSeconds, harm);
  }
  if (hullShare(state) > CRITICAL_SHARE) {
    warn(sim, 'hullCritical');
  }
}

/** Something afloat has struck the periscope and the scan's aerial. */
export function strikeMasts(sim: Sim): void {
  breakSystem(sim, 'periscope', MAST_SECONDS.periscope, 'floatingObject');
  breakSystem(sim, 'scan', MAST_SECONDS.scan, 'floatingObject');
}

/** Notes a knock, and says whether it is a new one. */
export function registerBump(state: State): boolean {
  if (state.tick - state.boat.bumpedAt < ticksIn(BUMP_SECONDS)) {
    return false;
  }
  state.boat.bumpedAt = state.tick;
  return true;
}
