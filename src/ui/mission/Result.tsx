import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { findMission, missionAfter } from '../../game/missions';
import type { MissionRequest } from '../../game/scene';
import type { MissionResult } from '../../game/store';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { NextPatrol } from '../patrol/NextPatrol';
import { PatrolScore } from '../patrol/PatrolScore';
import { Awarded } from './Awarded';
import { useDeafToSpace } from './useDeafToSpace';
import { useWayOut } from './useWayOut';

interface Props {
  request: MissionRequest;
  result: MissionResult;
  /** Offered after a defeat. */
  loadAction: ReactNode;
  onRetry: () => void;
}

export function Result({ request, result, loadAction, onRetry }: Props) {
  const { t } = useTranslation(['ui', 'causes', 'missions']);
  const { outcome, cause, seconds, sunk, enemiesLeft, hits, shotsFired, conduct } = result;
  useDeafToSpace();
  const isWon = outcome === 'won';
  const mission = findMission(request.mission);
  const next = mission && missionAfter(mission.id);
  const set = mission?.set;
  const wayOut = useWayOut(request);
  const figures = [
    { label: t('result.time'), value: formatClock(Math.floor(seconds)) },
    {
      label: t('result.sunk'),
      value: t('result.outOf', { part: sunk, whole: sunk + enemiesLeft }),
    },
    { label: t('result.hits'), value: t('result.outOf', { part: hits, whole: shotsFired }) },
  ];
  return (
    <Popup title={t(`result.${outcome}`)} className={`narrow ${outcome}`}>
      <p>{t(cause, { ns: 'causes' })}</p>
      {isWon && set && set !== next?.set && (
        <p>{t(next ? 'result.setDone' : 'result.allDone', { set: t(`missions:set.${set}`) })}</p>
      )}
      {conduct ? <PatrolScore request={request} conduct={conduct} /> : <Awarded />}
      <dl className="figures">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt className="kicker">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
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
    </Popup>
  );
}
