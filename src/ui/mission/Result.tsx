import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { findMission, missionAfter } from '../../game/missions';
import type { MissionRequest } from '../../game/scene';
import type { MissionResult } from '../../game/store';
import { useGame } from '../game';
import { later } from '../later';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { NextPatrol } from '../patrol/NextPatrol';
import { PatrolScore } from '../patrol/PatrolScore';
import { Review } from '../replay/Review';
import { RunFigures } from '../replay/RunFigures';
import { Awarded } from './Awarded';
import { useDeafToSpace } from './useDeafToSpace';
import { useWayOut } from './useWayOut';

const ResultPlayback = later('ResultPlayback', () => import('../replay/ResultPlayback'));

interface Props {
  request: MissionRequest;
  result: MissionResult;
  /** Offered after a defeat. */
  loadAction: ReactNode;
  onRetry: () => void;
}

export function Result({ request, result, loadAction, onRetry }: Props) {
  const { t } = useTranslation(['ui', 'causes', 'missions']);
  const { outcome, cause, conduct } = result;
  const replay = useGame((state) => state.replay);
  useDeafToSpace();
  const isWon = outcome === 'won';
  const mission = findMission(request.mission);
  const next = mission && missionAfter(mission.id);
  const set = mission?.set;
  const wayOut = useWayOut(request);
  const actions = (
    <div className="row">
      {isWon && next && (
        <Action isMain href={LINKS.briefing(next.id)}>
          {t('result.next')}
        </Action>
      )}
      {conduct && <NextPatrol request={request} isMain={isWon} />}
      <Action isMain={!isWon} onPress={onRetry}>
        {t('retry')}
      </Action>
      {!isWon && loadAction}
      <Action isMain={isWon && !next && !conduct} href={wayOut.link}>
        {wayOut.name}
      </Action>
    </div>
  );
  const words = (
    <>
      <p>{t(cause, { ns: 'causes' })}</p>
      {isWon && set && set !== next?.set && (
        <p>{t(next ? 'result.setDone' : 'result.allDone', { set: t(`missions:set.${set}`) })}</p>
      )}
      {conduct ? (
        <PatrolScore request={request} conduct={conduct} />
      ) : (
        <>
          <Awarded />
          <RunFigures {...result} />
        </>
      )}
    </>
  );
  return (
    <Popup title={t(`result.${outcome}`)} className={outcome} action={actions}>
      <Review words={words}>
        <Suspense>{replay && <ResultPlayback replay={replay} />}</Suspense>
      </Review>
    </Popup>
  );
}
