import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { VoyageResult as Result } from '../../game/alligator/result';
import { reviewResult } from '../../game/alligator/review';
import type { MissionRequest } from '../../game/scene';
import { HandInResult } from '../classroom/HandInResult';
import { Debrief } from '../debrief/Debrief';
import { useSheetWords } from '../desk/chart/useSheetWords';
import { useTheatre } from '../desk/useTheatre';
import { useGame } from '../game';
import { Awarded } from '../mission/Awarded';
import { useDeafToSpace } from '../mission/useDeafToSpace';
import { useWayOut } from '../mission/useWayOut';
import { RAID_IDS } from '../../game/missions';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

interface Props {
  request: MissionRequest;
  result: Result;
  /** Offered after a defeat. */
  loadAction: ReactNode;
  onRetry: () => void;
}

export function VoyageResult({ request, result, loadAction, onRetry }: Props) {
  const { t } = useTranslation(['voyage', 'debrief', 'ui']);
  const { outcome, cause, seconds, hash, plan, difficulty, seed } = result;
  const isWon = outcome === 'won';
  const desk = useWayOut(request).link;
  const load = useTheatre(plan.mission);
  const theatre = load.state === 'ready' ? load.value : null;
  const words = useSheetWords();
  const replay = useGame((state) => state.replay);
  const review = useMemo(() => theatre && reviewResult(result, theatre), [result, theatre]);
  const [isHandingIn, setIsHandingIn] = useState(false);
  const next = isWon ? RAID_IDS.at(RAID_IDS.indexOf(plan.mission) + 1) : undefined;
  useDeafToSpace();
  const actions = (
    <div className="row">
      {next && (
        <Action isMain href={LINKS.desk(next, { difficulty })}>
          {t('ui:result.next')}
        </Action>
      )}
      <Action isMain={!next} href={desk}>
        {t('toDesk')}
      </Action>
      <Action onPress={onRetry}>{t('ui:retry')}</Action>
      {!isWon && loadAction}
      {!request.isDemo && (
        <Action onPress={() => setIsHandingIn(true)}>{t('debrief:handIn')}</Action>
      )}
    </div>
  );
  const verdict = (
    <>
      <p>{t(`cause.${cause}`)}</p>
      {cause === 'stranded' &&
        result.marksMissed.map((id) => (
          <p key={id}>{t('event.markMissed', { name: words.mark(id) })}</p>
        ))}
      <Awarded />
    </>
  );
  return (
    <Popup title={t(`ui:result.${outcome}`)} className={outcome} action={actions}>
      {review ? (
        <Debrief review={review} replay={replay}>
          {verdict}
        </Debrief>
      ) : (
        verdict
      )}
      {isHandingIn && (
        <Popup
          title={t('debrief:handIn')}
          onClose={() => setIsHandingIn(false)}
          action={<Action onPress={() => setIsHandingIn(false)}>{t('ui:back')}</Action>}
        >
          <HandInResult plan={plan} run={{ outcome, cause, seconds, hash, difficulty, seed }} />
        </Popup>
      )}
    </Popup>
  );
}
