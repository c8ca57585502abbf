import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { type Difficulty, DIFFICULTY_IDS } from '../game/core/difficulty';
import { MAX_SEED } from '../game/core/seed';
import { DEFAULT_LIMIT_SECONDS, PILOT_IDS, type PilotId, playOut } from '../game/subhunt/playOut';
import { Recorder } from '../game/subhunt/recording/recorder';
import { Run } from '../game/subhunt/run';
import { MAX_RUN_SECONDS } from '../game/subhunt/sim/time';
import { type Context, wholeNumber } from './context';
import { writeText } from './files';
import { openLevel } from './levelFile';
import { printResult } from './result';

interface Options {
  difficulty: Difficulty;
  seed: number;
  pilot: PilotId;
  limit: number;
  record?: string;
  json?: boolean;
}

export function addSim(program: Command, context: Context): void {
  const { t } = context;
  program
    .command('sim')
    .description(t('sim.about'))
    .argument('<id-or-file>', t('sim.mission'))
    .addOption(
      new Option('--difficulty <level>', t('sim.difficulty'))
        .choices(DIFFICULTY_IDS)
        .default('medium'),
    )
    .option('--seed <n>', t('sim.seed'), wholeNumber(context, 0, MAX_SEED), 1)
    .addOption(new Option('--pilot <pilot>', t('sim.pilot')).choices(PILOT_IDS).default('auto'))
    .option('--record <file>', t('sim.record'))
    .option(
      '--limit <seconds>',
      t('sim.limit'),
      wholeNumber(context, 0, MAX_RUN_SECONDS),
      DEFAULT_LIMIT_SECONDS,
    )
    .option('--json', t('json'))
    .action(async (idOrFile: string, { difficulty, seed, pilot, limit, record, json }: Options) => {
      const loaded = await openLevel(context, idOrFile);
      const run = new Run({ ...loaded, mission: basename(idOrFile), difficulty, seed });
      const recorder = record ? new Recorder(run) : undefined;
      const result = playOut(run, { pilot, limitSeconds: limit, recorder });
      if (record && recorder) {
        await writeText(record, `${JSON.stringify(recorder.finish())}\n`);
      }
      printResult(context, result, json);
    });
}
