import type { Command } from 'commander';
import { findMission } from '../game/missions';
import { summarise } from '../game/subhunt/levels/summary';
import { checkPlan } from './checkPlan';
import type { Context } from './context';
import { openLevel } from './levelFile';
import { isPlanFile } from './planFile';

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
      const isPlan = !findMission(file) && (await isPlanFile(file));
      const check = isPlan ? checkPlan : checkLevel;
      print(await check(context, file, json));
    });
}
