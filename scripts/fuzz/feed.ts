// The process that run.ts watches. It tries one seed, answers, and waits for the next.
import { type Progress, READERS, verdictOn } from './readers';

const [name, firstSeed] = process.argv.slice(2);
const reader = await READERS[name]();

async function answer(seed: number): Promise<void> {
  const verdict = await verdictOn(reader, seed);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  process.send?.({ verdict, megabytes } satisfies Progress);
}

process.on('message', (seed: number) => void answer(seed));
await answer(Number(firstSeed));
