import { useCallback, useEffect, useMemo } from 'react';
import { useSearch } from 'wouter';
import type { Save } from '../../game/library/formats';
import { isRaidId } from '../../game/missions';
import type { MissionRequest } from '../../game/scene';
import { useTitleOnInput } from '../attract';
import { useController, useGame } from '../game';
import { KeysOfGame } from '../keys/keymaps';
import { LINKS, readMissionLink } from '../links';
import { BadLink } from '../screens/BadLink';
import { useMissionTitle } from '../useMissionTitle';
import { VoyageOverlay } from '../voyage/VoyageOverlay';
import { Failure } from './Failure';
import { Loading } from './Loading';
import { MissionDialogs } from './MissionDialogs';
import { Overlay } from './Overlay';

// The time stays on the history entry, which is how a reload, Back or Forward is told from a fresh link.

function whenOpened(): string | undefined {
  const mark: unknown = history.state;
  return typeof mark === 'string' ? mark : undefined;
}

function markOpened(time = new Date().toISOString()): void {
  history.replaceState(time, '');
}

export function MissionRoute({ id, isDemo }: { id: string; isDemo: boolean }) {
  const search = useSearch();
  const link = useMemo(() => ({ ...readMissionLink(id, search), isDemo }), [id, search, isDemo]);
  useTitleOnInput(
    isDemo && new URLSearchParams(search).has('attract'),
    useGame((state) => state.result !== null),
  );
  return 'fault' in link ? <BadLink {...link} /> : <Mission request={link} />;
}

function Mission({ request }: { request: MissionRequest }) {
  const { mission, saveId } = request;
  const titleOf = useMissionTitle();
  const plans = useGame((state) => state.plans);
  const controller = useController();
  const phase = useGame((state) => state.phase);
  const start = useCallback(() => {
    const openedAt = whenOpened();
    controller.start({ ...request, openedAt });
    markOpened(openedAt);
  }, [controller, request]);
  useEffect(start, [start]);
  const restart = (): void => {
    controller.start({ ...request, ...plans, saveId: undefined });
    markOpened();
  };
  const load = (save: Save): void => {
    history.replaceState(null, '');
    if (save.id === saveId) {
      start();
    } else {
      location.replace(LINKS.saved(save));
    }
  };
  return (
    <main className="mission">
      <h1 className="unseen">{titleOf(mission)}</h1>
      {phase === 'loading' && <Loading />}
      {phase === 'failed' && <Failure request={request} onRetry={start} />}
      {phase === 'playing' && (
        <KeysOfGame value={isRaidId(mission) ? 'alligator' : 'subhunt'}>
          {isRaidId(mission) ? <VoyageOverlay request={request} /> : <Overlay request={request} />}
          <MissionDialogs request={request} onRestart={restart} onLoad={load} />
        </KeysOfGame>
      )}
    </main>
  );
}
