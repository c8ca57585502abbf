import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { MAX_SEED } from '../game/core/seed';
import { SET_IDS } from '../game/missions';
import { dailyRecipe, dayOf } from '../game/subhunt/patrol/contest/daily';
import { generatePatrol, patrolName } from '../game/subhunt/patrol/generate';
import { PATROL_SIZES, readRecipe } from '../game/patrolTerms';
import { type Context, wholeNumber } from './context';
import { writeNewFiles } from './files';

interface Options {
  seed: number;
  set?: string;
  size?: string;
  today?: boolean;
  json?: boolean;
}

export function setOption({ t }: Context): Option {
  return new Option('--set <set>', t('patrol.set')).choices(SET_IDS);
}

export function sizeOption({ t }: Context): Option {
  return new Option('--size <size>', t('patrol.size')).choices(PATROL_SIZES);
}

export function addPatrol(program: Command, context: Context): void {
  const { t, print } = context;
  program
    .command('patrol')
    .description(t('patrol.about'))
    .argument('[folder]', t('patrol.folder'), '.')
    .option('--seed <n>', t('patrol.seed'), wholeNumber(context, 0, MAX_SEED), 1)
    .addOption(setOption(context))
    .addOption(sizeOption(context))
    .addOption(new Option('--today', t('patrol.today')).conflicts(['seed', 'set', 'size']))
    .option('--json', t('json'))
    .action(async (folder: string, options: Options) => {
      const recipe = options.today ? dailyRecipe(dayOf(Date.now())) : readRecipe(options);
      const source = generatePatrol(recipe);
      const [level, map] = ['lvl', 'pcx'].map((ending) =>
        join(folder, `${patrolName(recipe)}.${ending}`),
      );
      // An author may have edited the files since they were last written.
      await writeNewFiles({ [level]: source.text, [map]: source.map });
      print(options.json ? JSON.stringify({ level, map }) : t('patrol.written', { level, map }));
    });
}
