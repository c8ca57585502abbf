import { DRUMS } from '../../../src/game/audio/music/patches/drums';
import { lookUp, readBars, within, wordsOf } from './bars';
import type { Hit, Metre, Phrase } from './score';

const KIT = new Map(Object.entries(DRUMS));
const FORCES = new Map(Object.entries({ X: 1.2, x: 1, o: 0.7, r: 0.68, '.': 0 }));
const SECOND_STROKE_FORCE = 0.58;

function readBar(bar: string, key: number, metre: Metre, start: number): Hit[] {
  const steps = bar.replaceAll(' ', '').split('');
  const eighths = metre.barTicks / metre.unitTicks;
  if (steps.length !== eighths && steps.length !== 2 * eighths) {
    throw new Error(`it has ${steps.length} steps, not ${eighths} or ${2 * eighths}`);
  }
  const ticks = metre.barTicks / steps.length;
  return steps.flatMap((step, index) => {
    const force = lookUp(FORCES, step, 'stroke');
    const tick = start + index * ticks;
    if (step === 'r') {
      return [
        { key, force, tick, ticks: ticks / 2 },
        { key, force: SECOND_STROKE_FORCE, tick: tick + ticks / 2, ticks: ticks / 2 },
      ];
    }
    // Only the swell cares how long its key is down: it grows until the bar line.
    const length = key === DRUMS.swell.key ? start + metre.barTicks - tick : ticks;
    return force > 0 ? [{ key, force, tick, ticks: length }] : [];
  });
}

/** One row for each drum. A shorter row repeats under a longer one. */
export function readBeat(rows: string[], metre: Metre): Phrase {
  const patterns = rows.map((row) => {
    const [name, ...steps] = wordsOf(row);
    const { key } = lookUp(KIT, name, 'drum');
    return within(name, () =>
      readBars(steps.join(''), (bar, index) => readBar(bar, key, metre, index * metre.barTicks)),
    );
  });
  const bars = Math.max(1, ...patterns.map(({ count }) => count));
  const hits = patterns.flatMap(({ items, count }) => {
    if (bars % count !== 0) {
      throw new Error(`a row of ${count} bars does not fit into ${bars}`);
    }
    const starts = Array.from({ length: bars / count }, (_, lap) => lap * count * metre.barTicks);
    return starts.flatMap((start) => items.map((hit) => ({ ...hit, tick: start + hit.tick })));
  });
  return { kind: 'beat', hits, ticks: bars * metre.barTicks };
}
