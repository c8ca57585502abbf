import { areEqual } from '../../../core/bytes';
import type { LevelSource } from '../../levels/loadLevel';
import { Workbench } from '../Workbench';
import { Chart } from './Chart';

let last: Chart | null = null;

function isSame(one: LevelSource, other: LevelSource): boolean {
  return one.text === other.text && areEqual(one.map, other.map);
}

/** An author who comes back from a trial run finds the history, the view and the selection as they were. */
export function chartFor(source: LevelSource): Chart {
  if (!last || !isSame(last.bench.state.source, source)) {
    last = new Chart(new Workbench(source));
  }
  last.bench.set({ tool: null });
  return last;
}
