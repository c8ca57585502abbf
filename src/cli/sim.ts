import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { DIFFICULTY_IDS } from '../game/core/difficulty';
import { MAX_SEED } from '../game/core/seed';
import { PILOT_IDS, playOut } from '../game/subhunt/playOut';
import type { Recording } from '../game/subhunt/recording/format';
import { Run } from '../game/subhunt/run';
import { MAX_RUN_SECONDS } from '../game/subhunt/sim/time';
import { type Context, wholeNumber } from './context';
import { writeText } from './files';
import { openLevel } from './levelFile';
import { setOption, sizeOption } from './patrol';
import { isAlligators } from './planFile';
import { printResult } from './result';
import type { SimOptions } from './simOptions';
import { simVoyage } from './simVoyage';

/** Only a recording that is asked for is made. */
async function simLevel(
  context: Context,
  idOrFile: string,
  options: SimOptions,
): Promise<Pick<Recording, 'result'>> {
  const { difficulty, seed, pilot, limit, record } = options;
  const loaded = await openLevel(context, idOrFile, options);
  const run = new Run({ ...loaded, mission: basename(idOrFile), difficulty, seed });
  const recorder = record ? run.record() : undefined;
  const result = playOut(run, { pilot, limitSeconds: limit });
  return recorder?.finish() ?? { result };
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
    .addOption(setOption(context))
    .addOption(sizeOption(context))
    .addOption(new Option('--pilot <pilot>', t('sim.pilot')).choices(PILOT_IDS).default('auto'))
    .option('--plan <file>', t('sim.plan'))
    .option('--record <file>', t('sim.record'))
    .option('--limit <seconds>', t('sim.limit'), wholeNumber(context, 0, MAX_RUN_SECONDS))
    .option('--json', t('json'))
    .action(async (idOrFile: string, options: SimOptions, command: Command) => {
      if (idOrFile !== 'patrol' && (options.set ?? options.size)) {
        command.error(t('patrol.only'));
      }
      const isVoyage = options.plan !== undefined || (await isAlligators(idOrFile));
      const sim = isVoyage ? simVoyage : simLevel;
      const recording = await sim(context, idOrFile, options);
      if (options.record) {
        await writeText(options.record, `${JSON.stringify(recording)}\n`);
      }
      printResult(context, recording.result, options.json);
    });
}
