import type { Command } from 'commander';
import { MISSIONS } from '../game/missions';
import type { Context } from './context';

export function addMissions(program: Command, { t, strings, print }: Context): void {
  program
    .command('missions')
    .description(t('missions.about'))
    .option('--json', t('json'))
    .action(({ json }: { json?: boolean }) => {
      if (json) {
        print(JSON.stringify(MISSIONS.map(({ id, game }) => ({ id, game }))));
        return;
      }
      for (const { id, game } of MISSIONS) {
        print([id, game, strings.t(`${id}.title`, { ns: 'missions' })].join('\t'));
      }
    });
}
