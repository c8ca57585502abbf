import './patrol.css';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { MissionRequest } from '../../game/scene';
import { bestOn, withWin } from '../../game/subhunt/patrol/contest/bests';
import { type Challenge, challengeOn } from '../../game/subhunt/patrol/contest/challenge';
import { type Conduct, scoreOf } from '../../game/subhunt/patrol/score';
import { PATROL_EDITION, readTerms } from '../../game/subhunt/patrol/terms';
import { Trouble } from '../classroom/Trouble';
import { useGame } from '../game';
import { ScoreTable } from './ScoreTable';
import { SendChallenge } from './SendChallenge';
import { useBests } from './useBests';

/** `score` is null for a lost patrol, which beats nothing. */
function Verdict({ challenge, score }: { challenge: Challenge; score: number | null }) {
  const { t } = useTranslation('patrol');
  const lead = (score ?? 0) - challenge.score;
  const outcome =
    score === null ? 'lost' : (['behind', 'level', 'ahead'] as const)[Math.sign(lead) + 1];
  const name = challenge.name || t('verdict.friend');
  return (
    <p className="patrol-verdict" data-is-ahead={outcome === 'ahead'}>
      {t(`verdict.${outcome}`, { name, theirs: challenge.score, gap: Math.abs(lead) })}
    </p>
  );
}

/** A finished patrol's score, item by item. It also puts a win that counts among the player's bests. */
export function PatrolScore({ request, conduct }: { request: MissionRequest; conduct: Conduct }) {
  const { t } = useTranslation('patrol');
  const award = useGame((state) => state.award);
  const { value: bests, trouble, change } = useBests();
  const terms = readTerms(request);
  const mark = { ...terms, edition: PATROL_EDITION, score: scoreOf(conduct).total };
  const counts = conduct.isWon && award !== null && award.withheld === null;
  const record = useEffectEvent(() => {
    const win = { ...mark, seconds: conduct.seconds, wonAt: new Date().toISOString() };
    change((kept) => withWin(kept, win));
  });
  useEffect(() => (counts ? record() : undefined), [counts]);

  const challenge = challengeOn(terms, request.challenge);
  const best = bestOn(terms, bests);
  return (
    <>
      <ScoreTable conduct={conduct} />
      {!conduct.isWon && <p>{t('onlyWins')}</p>}
      {award?.withheld && (
        <p>
          {t(
            award.withheld === 'demo' || award.withheld === 'godMode'
              ? `withheld.${award.withheld}`
              : 'withheld.borrowed',
          )}
        </p>
      )}
      {challenge && (counts || !conduct.isWon) && (
        <Verdict challenge={challenge} score={counts ? mark.score : null} />
      )}
      {counts && best && (
        <div className="patrol-boast">
          <p className="patrol-standing">
            {best.score > mark.score ? t('best', { score: best.score }) : t('isBest')}
          </p>
          <SendChallenge mark={mark} label={t(challenge ? 'send.back' : 'send.title')} />
        </div>
      )}
      <Trouble trouble={trouble} />
    </>
  );
}
