import { type Difficulty, DIFFICULTY_IDS } from '../../src/game/core/difficulty';
import { SET_IDS } from '../../src/game/missions';
import { type LoadedLevel, readSource } from '../../src/game/subhunt/levels/loadLevel';
import { generatePatrol } from '../../src/game/subhunt/patrol/generate';
import { PATROL_SIZES, type PatrolTerms, readTerms } from '../../src/game/patrolTerms';
import { playOut } from '../../src/game/subhunt/playOut';
import { type Result, Run } from '../../src/game/subhunt/run';
import { printHeader, printRow } from '../table';
import { leaveAlone } from './leaveAlone';
import { describeLosses, describeWins, winsIn } from './outcomes';

const FIRST_SINKING_SECONDS = 60;

/** Only the first seeds are also played on medium and hard, and left alone. */
const SEEDS_BEYOND_EASY = 48;

type Trial = PatrolTerms & Result;

function startRun(loaded: LoadedLevel, terms: PatrolTerms): Run {
  return new Run({ ...loaded, ...terms, mission: 'patrol' });
}

function sinksEarly(loaded: LoadedLevel, terms: PatrolTerms): boolean {
  const run = startRun(loaded, terms);
  playOut(run, { pilot: 'auto', limitSeconds: FIRST_SINKING_SECONDS });
  return run.state.tally.sunk > 0;
}

function describe(trials: readonly Trial[], difficulty: Difficulty): string {
  const played = trials.filter((trial) => trial.difficulty === difficulty);
  return describeWins(played).replace(/^\d+/, (wins) => `${wins}/${played.length}`);
}

/** The seeds take the sets and the sizes in turn. A patrol that `check` would refuse stops the run. */
export async function balancePatrols(seeds: readonly number[]): Promise<void> {
  const trials: Trial[] = [];
  const slowStarts: number[] = [];
  const faults: string[] = [];
  for (const seed of seeds) {
    const size = PATROL_SIZES[seed % PATROL_SIZES.length];
    const terms = readTerms({ seed, size, difficulty: 'easy' });
    const loaded = await readSource(generatePatrol(terms));
    if (!sinksEarly(loaded, terms)) {
      slowStarts.push(seed);
    }
    if (seed <= SEEDS_BEYOND_EASY) {
      faults.push(...leaveAlone(loaded, seed).map((fault) => `${seed}: ${fault}`));
    }
    for (const difficulty of seed <= SEEDS_BEYOND_EASY ? DIFFICULTY_IDS : [terms.difficulty]) {
      const played = { ...terms, difficulty };
      trials.push({ ...played, ...playOut(startRun(loaded, played), { pilot: 'auto' }) });
    }
  }

  printHeader(['patrols', ...DIFFICULTY_IDS]);
  for (const group of [...SET_IDS, ...PATROL_SIZES, 'all']) {
    const members = trials.filter(({ set, size }) => [set, size, 'all'].includes(group));
    printRow([group, ...DIFFICULTY_IDS.map((difficulty) => describe(members, difficulty))]);
  }
  const wins = winsIn(trials);
  const lostOnEasy = trials
    .filter((trial) => trial.difficulty === 'easy' && !wins.includes(trial))
    .map(({ seed, size, cause }) => `${seed} (${size}, ${cause})`);
  console.log(`\nAll ${seeds.length} pass the check.`);
  console.log(`No sinking in the first minute: ${slowStarts.join(', ') || 'none'}.`);
  console.log(`Ships aground or stuck: ${faults.join('; ') || 'none'}.`);
  console.log(`Not won on easy: ${lostOnEasy.join(', ') || 'none'}.`);
  console.log(`Losses: ${describeLosses(trials)}.\n`);
}
