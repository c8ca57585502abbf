import { distanceBetween } from '../../core/geometry';
import { pick } from '../../core/random';
import { isNearSurface } from './boat/condition';
import { turnToStockedRack } from './boat/launcher';
import { applyRepairKit } from './boat/repair';
import { changeResource } from './boat/resources';
import { mineBlast } from './mines';
import type { Powerup, Sim } from './state';
import { WEAPON_IDS, type WeaponId, WEAPONS } from './weapons';

/** Generous, as a buoy slips under the periscope's view well before the boat is on it. */
const REACH_METRES = 42;

const RESOURCE_PERCENT = 40;
const REPAIR_SECONDS = 60;
const CRATE: Record<WeaponId, number> = { dumb: 4, homing: 1, decoy: 1, stinger: 2, cruise: 0 };
const MYSTERIES = ['battery', 'fuel', 'air', 'repair', 'mine'] as const;

export function collectPowerups(sim: Sim): void {
  const { state } = sim;
  if (!isNearSurface(state.boat)) {
    return;
  }
  const found = state.powerups.find((each) => distanceBetween(state.boat, each) <= REACH_METRES);
  if (found) {
    state.powerups = state.powerups.filter((other) => other !== found);
    open(sim, found);
  }
}

function open(sim: Sim, found: Powerup): void {
  const { random, launcher } = sim.state;
  const content = found.powerup === 'mystery' ? pick(random, MYSTERIES) : found.powerup;
  if (content === 'mine') {
    sim.events.push({ type: 'mysteryWasMine' });
    mineBlast(sim, found);
    return;
  }
  sim.events.push({ type: 'pickedUp', powerup: content });
  if (content === 'repair') {
    applyRepairKit(sim, REPAIR_SECONDS);
  } else if (content === 'ammo') {
    for (const weapon of WEAPON_IDS) {
      const stocked = launcher.rounds[weapon] + CRATE[weapon];
      launcher.rounds[weapon] = Math.min(WEAPONS[weapon].rackSize, stocked);
    }
    turnToStockedRack(sim);
  } else {
    changeResource(sim, content, RESOURCE_PERCENT);
  }
}
