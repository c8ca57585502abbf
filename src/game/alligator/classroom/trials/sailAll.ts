import { clamp } from '../../../core/maths';
import type { Theatre } from '../../raids/theatre';
import type { Run } from '../report';
import type { Trial } from './trial';
import type { Reply, Request } from './worker';

/** Each holds its own physics engine and its own copy of the chart. */
const MOST_WORKERS = 4;

interface Listeners {
  onRun: (trial: Trial, run: Run) => void;
  /** Not called after a cancel. `failure` is null if all were sailed. */
  onEnd: (failure: string | null) => void;
}

/** Sails the trials in their order, in workers. Returns the function that cancels the rest. */
export function sailAll(
  theatre: Theatre,
  trials: readonly Trial[],
  { onRun, onEnd }: Listeners,
): () => void {
  const waiting = [...trials];
  const workers = new Set<Worker>();
  const cancel = (): void => workers.forEach((worker) => worker.terminate());
  const fail = (failure: string): void => {
    cancel();
    onEnd(failure);
  };
  const employ = (worker: Worker): void => {
    const trial = waiting.shift();
    if (!trial) {
      worker.terminate();
      workers.delete(worker);
      if (workers.size === 0) {
        onEnd(null);
      }
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('failure' in data) {
        fail(data.failure);
        return;
      }
      onRun(trial, data.run);
      employ(worker);
    };
    worker.postMessage({ theatre, trial } satisfies Request);
  };
  // One core is left for the page.
  const count = clamp(Math.min(navigator.hardwareConcurrency - 1, trials.length), 1, MOST_WORKERS);
  try {
    while (workers.size < count) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      // A script that could not be fetched gives a bare event.
      worker.onerror = (event) => fail(event.message || event.type);
      workers.add(worker);
    }
    workers.forEach(employ);
  } catch (error) {
    fail(String(error));
  }
  return cancel;
}
