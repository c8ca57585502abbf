import { Command, CommanderError } from 'commander';
import { describeError } from '../locales/describeError';
import { createI18n } from '../locales/i18n';
import { addCheck } from './check';
import type { Context } from './context';
import { addMissions } from './missions';
import { addPatrol } from './patrol';
import { addPlan } from './plan';
import { addReplay } from './replay';
import { addServe } from './serve';
import { addSim } from './sim';
import { addTides } from './tides';

export type Surroundings = Pick<Context, 'siteFolder' | 'print' | 'complain'> & {
  language: string;
};

/** Runs the `subhunt` command and returns its exit code. */
export async function main(args: string[], surroundings: Surroundings): Promise<number> {
  const strings = createI18n(surroundings.language);
  const context: Context = { ...surroundings, strings, t: strings.getFixedT(null, 'cli') };
  const program = new Command('subhunt')
    .description(context.t('about'))
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.print(text.trimEnd()),
      writeErr: (text) => context.complain(text.trimEnd()),
    });
  // Serving comes last: its settings are the program's own, and later commands would inherit them.
  for (const add of [
    addMissions,
    addCheck,
    addPlan,
    addPatrol,
    addSim,
    addReplay,
    addTides,
    addServe,
  ]) {
    add(program, context);
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) {
      return error.exitCode;
    }
    context.complain(describeError(strings, error));
    return 1;
  }
}
