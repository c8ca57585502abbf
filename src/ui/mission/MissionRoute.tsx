import { useCallback, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import type { MissionRequest } from '../../game/scene';
import { useController, useGame } from '../game';
import { readMissionLink } from '../links';
import { BadLink } from '../screens/BadLink';
import { Failure } from './Failure';
import { MissionDialogs } from './MissionDialogs';
import { Overlay } from './Overlay';

export function MissionRoute({ id, isDemo }: { id: string; isDemo: boolean }) {
  const link = readMissionLink(id, useSearch());
  return 'fault' in link ? <BadLink {...link} /> : <Mission {...link} isDemo={isDemo} />;
}

function Mission(request: MissionRequest) {
  const { mission, difficulty, seed, isDemo } = request;
  const { t } = useTranslation(['ui', 'missions']);
  const controller = useController();
  const phase = useGame((state) => state.phase);
  const start = useCallback(
    () => controller.start({ mission, difficulty, seed, isDemo }),
    [controller, mission, difficulty, seed, isDemo],
  );
  useEffect(start, [start]);
  return (
    <main className="mission">
      <h1 className="unseen">{t(`missions:${mission}.title`)}</h1>
      {phase === 'loading' && <output className="loading">{t('mission.loading')}</output>}
      {phase === 'failed' && <Failure onRetry={start} />}
      {phase === 'playing' && (
        <>
          <Overlay request={request} />
          <MissionDialogs mission={mission} onRestart={start} />
        </>
      )}
    </main>
  );
}
