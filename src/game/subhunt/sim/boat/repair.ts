import { DAMAGE_CATEGORIES, type DamageCategory } from '../kinds';
import { refuse } from '../notices';
import type { Sim, State } from '../state';
import { TICK_SECONDS } from '../time';
import { isDamaged } from './condition';

/** The crew first restores the means to fight and to run. The hull takes longest. */
const CREW_PRIORITY: readonly DamageCategory[] = [
  'launcher',
  'periscope',
  'propeller',
  'diesel',
  'scan',
  'sonar',
  'hull',
];

export function underRepair(state: State): DamageCategory | null {
  const { chosen, isAutomatic } = state.damage;
  if (chosen !== null) {
    return chosen === 'nothing' ? null : chosen;
  }
  const wanted = CREW_PRIORITY.find((category) => isDamaged(state, category));
  return isAutomatic && wanted ? wanted : null;
}

export function repair(sim: Sim): void {
  const category = underRepair(sim.state);
  if (category) {
    mend(sim, category, TICK_SECONDS);
  }
}

function mend({ state, events }: Sim, category: DamageCategory, seconds: number): void {
  const { damage } = state;
  damage.secondsToRepair[category] = Math.max(0, damage.secondsToRepair[category] - seconds);
  if (!isDamaged(state, category)) {
    events.push({ type: 'repair', category, stage: 'finished' });
    if (damage.chosen === category) {
      damage.chosen = null;
    }
    showCurrentJob(state);
  }
}

function showCurrentJob(state: State): void {
  state.damage.selected = underRepair(state) ?? state.damage.selected;
}

/** An order to stop holds only for the damage that there was when it was given. */
export function noteNewDamage(state: State): void {
  if (state.damage.chosen === 'nothing') {
    state.damage.chosen = null;
  }
  showCurrentJob(state);
}

/** Every category, from the one after the selected (or before it, with -1) round to itself. */
function inTurn(state: State, direction: number): DamageCategory[] {
  const count = DAMAGE_CATEGORIES.length;
  const start = DAMAGE_CATEGORIES.indexOf(state.damage.selected);
  return DAMAGE_CATEGORIES.map(
    (_, offset) => DAMAGE_CATEGORIES[(start + direction * (offset + 1) + count) % count],
  );
}

function nextDamaged(state: State, direction: number): DamageCategory | undefined {
  return inTurn(state, direction).find((category) => isDamaged(state, category));
}

function selectedOrNextDamaged(state: State): DamageCategory | undefined {
  return isDamaged(state, state.damage.selected) ? state.damage.selected : nextDamaged(state, 1);
}

export function selectCategory({ state }: Sim, direction: number): void {
  state.damage.selected = inTurn(state, direction)[0];
}

export function selectDamaged(sim: Sim, direction: number): void {
  const category = nextDamaged(sim.state, direction);
  if (category) {
    sim.state.damage.selected = category;
  } else {
    refuse(sim, 'nothingToRepair');
  }
}

export function toggleRepair(sim: Sim): void {
  const { state } = sim;
  const category = selectedOrNextDamaged(state);
  if (!category) {
    refuse(sim, 'nothingToRepair');
    return;
  }
  const isStopping = underRepair(state) === category;
  state.damage.selected = category;
  state.damage.chosen = isStopping ? 'nothing' : category;
  sim.events.push({ type: 'repair', category, stage: isStopping ? 'stopped' : 'started' });
}

export function applyRepairKit(sim: Sim, seconds: number): void {
  const category = selectedOrNextDamaged(sim.state);
  if (category) {
    mend(sim, category, seconds);
  }
}
