import type { Command } from 'commander';
import { summarise } from '../game/subhunt/levels/summary';
import { checkPlan } from './checkPlan';
import type { Context } from './context';
import { openLevel } from './levelFile';
import { isAlligators } from './planFile';

async function checkLevel(context: Context, file: string, asJson?: boolean): Promise<string> {
  const summary = summarise((await openLevel(context, file)).level);
  return asJson ? JSON.stringify(summary) : context.t('check.level', { ...summary, file });
}

export function addCheck(program: Command, context: Context): void {
  const { t, print } = context;
  program
    .command('check')
    .description(t('check.about'))
    .argument('<file>', t('check.file'))
    .option('--json', t('json'))
    .action(async (file: string, { json }: { json?: boolean }) => {
      const check = (await isAlligators(file)) ? checkPlan : checkLevel;
      print(await check(context, file, json));
    });
}
