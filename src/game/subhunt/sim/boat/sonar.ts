import { BOAT } from '../boatSpec';
import type { SonarMode } from '../kinds';
import { refuse } from '../notices';
import type { Sim } from '../state';
import { ticksIn } from '../time';
import { isDamaged, isPinging } from './condition';

export function setSonar(sim: Sim, mode: SonarMode): void {
  if (mode !== 'off' && isDamaged(sim.state, 'sonar')) {
    refuse(sim, 'sonarDamaged');
    return;
  }
  sim.state.boat.sonar = mode;
  sim.events.push({ type: 'sonar', mode });
}

export function ping({ state, events }: Sim): void {
  if (isPinging(state) && state.tick % ticksIn(BOAT.sonarSweepSeconds) === 0) {
    events.push({ type: 'ping' });
  }
}
