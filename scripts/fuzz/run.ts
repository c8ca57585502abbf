// Feeds each reader damaged input, in a process of its own with a cap on memory and on time.
// Usage: npm run fuzz [seconds for each] [reader] [first seed]
import { fork } from 'node:child_process';
import { refuse } from '../refuse';
import { printHeader, printRow } from '../table';
import { type Progress, READERS } from './readers';

const HEAP_MEGABYTES = 384;
/** Typed arrays and WebAssembly lie outside the heap. */
const PROCESS_MEGABYTES = 1024;
const HUNG_SECONDS = 30;

const [seconds = '600', wanted = '', firstSeed = '1'] = process.argv.slice(2);

interface Tally {
  seed: number;
  opened: number;
  refused: number;
  megabytes: number;
  /** The first seed of each. */
  faults: Map<string, number>;
}

/** Resolves when the time is up, or when the process has died or hung on `tally.seed`. */
function feed(name: string, tally: Tally, endsAt: number): Promise<void> {
  const child = fork(new URL('feed.ts', import.meta.url), [name, String(tally.seed)], {
    execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const note = (fault: string): void => {
    if (!tally.faults.has(fault)) {
      tally.faults.set(fault, tally.seed);
    }
  };
  let cause: string | null = 'The process died';
  const stop = (why: string | null): void => {
    cause = why;
    child.kill('SIGKILL');
  };
  const watch = setTimeout(() => stop(`No answer in ${HUNG_SECONDS} s`), HUNG_SECONDS * 1000);
  child.on('message', ({ verdict, megabytes }: Progress) => {
    watch.refresh();
    if (verdict === 'opened' || verdict === 'refused') {
      tally[verdict]++;
    } else {
      note(verdict.fault);
    }
    tally.megabytes = Math.max(tally.megabytes, megabytes);
    if (megabytes > PROCESS_MEGABYTES) {
      stop(`More than ${PROCESS_MEGABYTES} MB`);
    } else if (Date.now() > endsAt) {
      stop(null);
    } else {
      child.send(++tally.seed);
    }
  });
  return new Promise((resolve) =>
    child.on('exit', () => {
      clearTimeout(watch);
      if (cause) {
        note(cause);
      }
      tally.seed++;
      resolve();
    }),
  );
}

const names = Object.keys(READERS).filter((name) => wanted === '' || name === wanted);
if (!Number.isFinite(Number(seconds)) || !Number.isInteger(Number(firstSeed))) {
  refuse('Usage: npm run fuzz [seconds for each] [reader] [first seed]');
}
if (names.length === 0) {
  refuse(`The readers are: ${Object.keys(READERS).join(', ')}.`);
}
printHeader(['reader', 'opened', 'refused', 'most memory, MB', 'kinds of fault']);
for (const name of names) {
  const tally: Tally = {
    seed: Number(firstSeed),
    opened: 0,
    refused: 0,
    megabytes: 0,
    faults: new Map(),
  };
  const endsAt = Date.now() + 1000 * Number(seconds);
  do {
    await feed(name, tally, endsAt);
  } while (Date.now() < endsAt);
  printRow([name, tally.opened, tally.refused, tally.megabytes, tally.faults.size]);
  for (const [fault, seed] of tally.faults) {
    console.error(`npm run fuzz 0 ${name} ${seed}\n${fault}\n`);
    process.exitCode = 1;
  }
}
