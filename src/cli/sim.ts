import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type Difficulty, DIFFICULTY_IDS } from '../game/core/difficulty';
import { inFile, InputError } from '../game/core/inputError';
import { MAX_SEED } from '../game/core/seed';
import { findMission, MISSIONS } from '../game/missions';
import { type LoadedLevel, loadLevel } from '../game/subhunt/levels/loadLevel';
import { DEFAULT_LIMIT_SECONDS, PILOT_IDS, type PilotId, playOut } from '../game/subhunt/playOut';
import { Recorder } from '../game/subhunt/recording/recorder';
import { Run } from '../game/subhunt/run';
import { MAX_RUN_SECONDS } from '../game/subhunt/sim/time';
import { type Context, wholeNumber } from './context';
import { readBytes, writeText } from './files';
import { printResult } from './result';

interface Options {
  difficulty: Difficulty;
  seed: number;
  pilot: PilotId;
  limit: number;
  record?: string;
  json?: boolean;
}

function openLevel({ siteFolder }: Context, idOrFile: string): Promise<LoadedLevel> {
  const path = findMission(idOrFile) ? join(siteFolder, 'missions', `${idOrFile}.lvl`) : idOrFile;
  return inFile(idOrFile, () => {
    if (extname(path) === '' && !existsSync(path)) {
      throw new InputError('unknownMission', { choices: MISSIONS.map(({ id }) => id).join(', ') });
    }
    return loadLevel(path, (name) =>
      readBytes(name === path ? path : resolve(dirname(path), name)),
    );
  });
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
