import type { Command } from 'commander';
import { openVoyageRecording, replayVoyage } from '../game/alligator/recording';
import { RULES_VERSION as ALLIGATOR_RULES } from '../game/alligator/sim/step';
import { formatOf, readJson } from '../game/core/envelope';
import { inFile } from '../game/core/inputError';
import { VOYAGE_FORMAT } from '../game/replays/replay';
import { openRecording, type Recording } from '../game/subhunt/recording/format';
import { replay } from '../game/subhunt/recording/replay';
import { RULES_VERSION as SUBHUNT_RULES } from '../game/subhunt/sim/step';
import { assetsOf, type Context } from './context';
import { readBytes } from './files';
import { printResult } from './result';

/** A recording of either game. */
interface Opened extends Pick<Recording, 'rules' | 'result'> {
  currentRules: number;
  play: () => Promise<Recording['result']>;
}

function open(context: Context, bytes: Uint8Array): Opened {
  const data = readJson(bytes);
  if (formatOf(data) === VOYAGE_FORMAT) {
    const voyage = openVoyageRecording(data);
    return {
      ...voyage,
      currentRules: ALLIGATOR_RULES,
      play: () => replayVoyage(voyage, assetsOf(context)),
    };
  }
  const recording = openRecording(data);
  return { ...recording, currentRules: SUBHUNT_RULES, play: () => replay(recording) };
}

export function addReplay(program: Command, context: Context): void {
  const { t, complain } = context;
  program
    .command('replay')
    .description(t('replay.about'))
    .argument('<file>', t('replay.file'))
    .option('--json', t('json'))
    .action(async (file: string, { json }: { json?: boolean }) => {
      const recording = await inFile(file, async () => open(context, await readBytes(file)));
      if (recording.rules !== recording.currentRules) {
        complain(
          t('replay.otherRules', {
            file,
            recorded: recording.rules,
            current: recording.currentRules,
          }),
        );
        printResult(context, recording.result, json);
        return;
      }
      const result = await inFile(file, recording.play);
      if (result.hash !== recording.result.hash) {
        complain(t('replay.differs', { file, hash: recording.result.hash }));
      }
      printResult(context, result, json);
    });
}
