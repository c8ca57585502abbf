import { useCallback, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import type { MissionRequest } from '../../game/scene';
import { useTitleOnInput } from '../attract';
import { useController, useGame } from '../game';
import { readMissionLink } from '../links';
import { BadLink } from '../screens/BadLink';
import { Failure } from './Failure';
import { Loading } from './Loading';
import { MissionDialogs } from './MissionDialogs';
import { Overlay } from './Overlay';

const STARTED = 'started';

export function MissionRoute({ id, isDemo }: { id: string; isDemo: boolean }) {
  const search = useSearch();
  const link = readMissionLink(id, search);
  useTitleOnInput(
    isDemo && new URLSearchParams(search).has('attract'),
    useGame((state) => state.result !== null),
  );
  return 'fault' in link ? <BadLink {...link} /> : <Mission {...link} isDemo={isDemo} />;
}

function Mission(request: MissionRequest) {
  const { mission, difficulty, seed, isDemo, saveId } = request;
  const { t } = useTranslation(['ui', 'missions']);
  const controller = useController();
  const phase = useGame((state) => state.phase);
  const start = useCallback(() => {
    // The mark stays on the history entry, which is how a reload, Back or Forward is told from a fresh link.
    controller.start({
      mission,
      difficulty,
      seed,
      isDemo,
      saveId,
      isReturn: history.state === STARTED,
    });
    history.replaceState(STARTED, '');
  }, [controller, mission, difficulty, seed, isDemo, saveId]);
  useEffect(start, [start]);
  return (
    <main className="mission">
      <h1 className="unseen">{t(`missions:${mission}.title`)}</h1>
      {phase === 'loading' && <Loading />}
      {phase === 'failed' && <Failure onRetry={start} />}
      {phase === 'playing' && (
        <>
          <Overlay request={request} />
          <MissionDialogs
            request={request}
            onRestart={() => controller.start({ mission, difficulty, seed, isDemo })}
          />
        </>
      )}
    </main>
  );
}
