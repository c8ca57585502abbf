import type { Command } from 'commander';
import { inFile } from '../game/core/inputError';
import { readRecording } from '../game/subhunt/recording/format';
import { replay } from '../game/subhunt/recording/replay';
import { RULES_VERSION } from '../game/subhunt/sim/step';
import type { Context } from './context';
import { readBytes } from './files';
import { printResult } from './result';

export function addReplay(program: Command, context: Context): void {
  const { t, complain } = context;
  program
    .command('replay')
    .description(t('replay.about'))
    .argument('<file>', t('replay.file'))
    .option('--json', t('json'))
    .action(async (file: string, { json }: { json?: boolean }) => {
      const recording = await inFile(file, async () => readRecording(await readBytes(file)));
      if (recording.rules !== RULES_VERSION) {
        complain(
          t('replay.otherRules', { file, recorded: recording.rules, current: RULES_VERSION }),
        );
        printResult(context, recording.result, json);
        return;
      }
      const result = await inFile(file, () => replay(recording));
      if (result.hash !== recording.result.hash) {
        complain(t('replay.differs', { file, hash: recording.result.hash }));
      }
      printResult(context, result, json);
    });
}
