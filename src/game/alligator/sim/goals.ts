// When a voyage is won or lost.
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { isWithin } from '../raids/theatre';
import type { Turn, World } from './setting';
import type { Loss } from './state';
import { conditionOf } from './things';
import { MAX_VOYAGE_SECONDS, ticksIn } from './time';

export function targetsLeft(world: World): number {
  const { raid, targets } = world.setting;
  const destroyed = targets.filter((id) => conditionOf(world, id).damage >= 1).length;
  return Math.max(0, raid.targetsNeeded - destroyed);
}

export function marksLeft({ setting, state }: World): number {
  return setting.marks.filter(({ isRequired }, mark) => isRequired && !state.marksReached[mark])
    .length;
}

export function areGoalsMet(world: World): boolean {
  return targetsLeft(world) + marksLeft(world) === 0;
}

/** A charge may break more than one target, so the mission is given up only when none is left to use. */
function lossOfHope(world: World): Loss | null {
  const { setting, state } = world;
  const needed = targetsLeft(world);
  const afloat = state.boats.filter(({ fate }) => !fate);
  const isOpen = ({ list, index }: (typeof setting.targets)[number]): boolean =>
    conditionOf(world, { list, index }).damage < 1 &&
    !(list === 'forces' && state.units[index].hasArrived);
  const deadline = (setting.raid.deadlineMinutes ?? Infinity) * SECONDS_PER_MINUTE;
  if (needed === 0) {
    return null;
  }
  if (state.seconds > deadline || setting.targets.filter(isOpen).length < needed) {
    return 'tooLate';
  }
  if (afloat.some(({ charges }) => charges.length > 0)) {
    return null;
  }
  const armed = afloat.filter(({ chargesLeft }) => chargesLeft > 0);
  if (armed.length === 0) {
    return 'noCharges';
  }
  return armed.every(({ diversLeft }) => diversLeft === 0) ? 'noDivers' : null;
}

/** `wereGoalsMet` is how it stood when the tick began. */
export function judge(turn: Turn, wereGoalsMet: boolean): void {
  const { setting, state, events } = turn;
  const [boat] = state.boats;
  for (const [index, mark] of setting.marks.entries()) {
    if (!state.marksReached[index] && isWithin(mark, boat)) {
      state.marksReached[index] = true;
      events.push({ type: 'mark', index, boat: 0 });
    }
  }
  const isDone = areGoalsMet(turn);
  if (isDone && !wereGoalsMet) {
    events.push({ type: 'goalsMet' });
  }
  const isOverdue = state.tick + 1 >= ticksIn(MAX_VOYAGE_SECONDS);
  const loss = boat.fate ?? lossOfHope(turn) ?? (isOverdue ? 'stranded' : null);
  if (loss) {
    state.ending = { outcome: 'lost', cause: loss };
  } else if (isDone && !boat.diver && isWithin(setting.home, boat)) {
    state.ending = { outcome: 'won', cause: 'home' };
  }
}
