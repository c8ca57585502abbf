import { useTranslation } from 'react-i18next';
import type { Replay } from '../../game/replays/replay';
import causes from '../../locales/en/causes.json';
import voyage from '../../locales/en/voyage.json';
import { useController } from '../game';
import { later } from '../later';
import { LINKS } from '../links';
import { Page } from '../parts/Page';
import { useLoad } from '../useLoad';
import { type Opened, openRecorded } from './files';
import { Review } from './Review';
import { RunFigures } from './RunFigures';
import { RunPlayback } from './RunPlayback';
import { Unopened } from './Unopened';
import { useDetails } from './useDetails';
import { useReplayTitle } from './useReplayTitle';
import { wordFor } from './wordFor';

const Debrief = later('Debrief', () => import('../debrief/Debrief'));

function OpenReplay({ replay, opened }: { replay: Replay; opened: Opened }) {
  const { t } = useTranslation(['causes', 'voyage']);
  const cause =
    'run' in opened
      ? wordFor(causes, opened.cause, (id) => t(id))
      : wordFor(voyage.cause, opened.cause, (id) => t(`voyage:cause.${id}`));
  const verdict = replay.outcome !== 'timeout' && <p>{cause}</p>;
  return (
    <Page
      title={useReplayTitle()(replay)}
      kicker={useDetails()(replay)}
      backTo={LINKS.replays}
      backdrop="none"
    >
      {'run' in opened ? (
        <Review
          words={
            <>
              {verdict}
              <RunFigures {...opened.run.recording.tally} seconds={replay.seconds} />
            </>
          }
        >
          <RunPlayback replay={replay} review={opened.run} />
        </Review>
      ) : (
        <Debrief review={opened.voyage} replay={replay}>
          {verdict}
        </Debrief>
      )}
    </Page>
  );
}

export function ReplayScreen({ id }: { id: string }) {
  const controller = useController();
  const load = useLoad(id, async () => {
    const replay = await controller.replays.find(id);
    return { replay, opened: await openRecorded(replay.text) };
  });
  return load.state === 'ready' ? <OpenReplay {...load.value} /> : <Unopened load={load} />;
}
