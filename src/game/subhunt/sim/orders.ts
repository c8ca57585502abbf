import { orderDive, orderPeriscopeDepth } from './boat/depth';
import { setThrottle, toggleDiesel, toggleSupercharger } from './boat/engines';
import { launch, load, selectRack, stepRack, toggleCamera, unload } from './boat/launcher';
import { spinPeriscope } from './boat/periscope';
import { selectCategory, selectDamaged, toggleRepair } from './boat/repair';
import { setSonar } from './boat/sonar';
import { THROTTLE_STOP } from './boatSpec';
import type { Order } from './commands';
import type { Sim } from './state';
import { WEAPON_IDS, WEAPONS } from './weapons';

function automate(system: { isAutomatic: boolean }, isAutomatic: boolean): void {
  system.isAutomatic = isAutomatic;
}

function deify({ state, events }: Sim): void {
  state.isGod = true;
  for (const weapon of WEAPON_IDS) {
    state.launcher.rounds[weapon] = WEAPONS[weapon].rackSize;
  }
  events.push({ type: 'godMode' });
}

const HANDLERS: Record<Order, (sim: Sim) => void> = {
  faster: (sim) => setThrottle(sim, sim.state.boat.throttle + 1),
  slower: (sim) => setThrottle(sim, sim.state.boat.throttle - 1),
  stop: (sim) => setThrottle(sim, THROTTLE_STOP),
  diesel: toggleDiesel,
  supercharger: toggleSupercharger,
  dive: orderDive,
  periscopeDepth: orderPeriscopeDepth,
  sonarActive: (sim) => setSonar(sim, 'active'),
  sonarPassive: (sim) => setSonar(sim, 'passive'),
  sonarOff: (sim) => setSonar(sim, 'off'),
  periscopeStop: (sim) => spinPeriscope(sim, null),
  periscopeFront: (sim) => spinPeriscope(sim, 0),
  periscopeRear: (sim) => spinPeriscope(sim, 180),
  repair: toggleRepair,
  repairNext: (sim) => selectCategory(sim, 1),
  repairPrevious: (sim) => selectCategory(sim, -1),
  repairNextDamaged: (sim) => selectDamaged(sim, 1),
  repairPreviousDamaged: (sim) => selectDamaged(sim, -1),
  launch,
  load,
  unload,
  rackNext: (sim) => stepRack(sim, 1),
  rackPrevious: (sim) => stepRack(sim, -1),
  dumb: (sim) => selectRack(sim, 'dumb'),
  homing: (sim) => selectRack(sim, 'homing'),
  decoy: (sim) => selectRack(sim, 'decoy'),
  stinger: (sim) => selectRack(sim, 'stinger'),
  cruise: (sim) => selectRack(sim, 'cruise'),
  camera: toggleCamera,
  godModeOn: deify,
  autoLoadOn: (sim) => automate(sim.state.launcher, true),
  autoLoadOff: (sim) => automate(sim.state.launcher, false),
  autoRepairOn: (sim) => automate(sim.state.damage, true),
  autoRepairOff: (sim) => automate(sim.state.damage, false),
};

export function obey(sim: Sim, orders: readonly Order[]): void {
  for (const order of orders) {
    HANDLERS[order](sim);
  }
}
