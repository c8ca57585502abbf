// Recordings as files. Each game's reader is fetched only when one of its recordings is opened.
import type { VoyageReview } from '../../game/alligator/review';
import { formatOf, readJson } from '../../game/core/envelope';
import { inFile } from '../../game/core/inputError';
import { checkSize, decodeText, MAX_FILE_MEGABYTES } from '../../game/core/text';
import { download } from '../../game/download';
import { type Recorded, type Replay, replayOf, VOYAGE_FORMAT } from '../../game/replays/replay';
import type { RunReview } from '../../game/subhunt/playback/review';

export type Opened = { recorded: Recorded; cause: string } & (
  { run: RunReview } | { voyage: VoyageReview }
);

/** Checks a recording of either game, and makes it ready for the chart. */
export async function openRecorded(
  text: string,
  data: unknown = JSON.parse(text),
): Promise<Opened> {
  if (formatOf(data) === VOYAGE_FORMAT) {
    const { describeVoyage, openVoyageRecording } = await import('../../game/alligator/recording');
    const { reviewVoyage } = await import('../../game/alligator/review');
    const { loadLettering } = await import('../../game/alligator/sheet/loadLettering');
    const recording = openVoyageRecording(data);
    const [voyage] = await Promise.all([reviewVoyage(recording), loadLettering()]);
    return { recorded: describeVoyage(recording, text), cause: recording.result.cause, voyage };
  }
  const { describeRun, openRecording } = await import('../../game/subhunt/recording/format');
  const { reviewRun } = await import('../../game/subhunt/playback/review');
  const recording = openRecording(data);
  const run = await reviewRun(recording);
  return { recorded: describeRun(recording, text), cause: recording.result.cause, run };
}

export function importReplay(file: File): Promise<Replay> {
  return inFile(file.name, async () => {
    checkSize(file.size, MAX_FILE_MEGABYTES);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { recorded } = await openRecorded(decodeText(bytes), readJson(bytes));
    return replayOf(recorded, 'imported');
  });
}

export function exportReplay({ mission, keptAt, text }: Replay): void {
  const name = mission.replace(/[^\w-]+/g, '-');
  download(`subhunt-replay-${name}-${keptAt.slice(0, 10)}.json`, text);
}
