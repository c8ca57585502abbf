import './patrol.css';
import { useTranslation } from 'react-i18next';
import type { MissionRequest } from '../../game/scene';
import type { Award } from '../../game/store';
import { bestOn } from '../../game/library/bests';
import { type Challenge, challengeOn } from '../../game/subhunt/patrol/contest/challenge';
import { type Conduct, scoreOf } from '../../game/subhunt/patrol/score';
import { PATROL_EDITION, readTerms } from '../../game/patrolTerms';
import { useGame } from '../game';
import { LibraryNotice } from '../library/LibraryNotice';
import { ScoreTable } from './ScoreTable';
import { SendChallenge } from './SendChallenge';
import { useBests } from '../library/useLibrary';

function outcomeOf(lead: number): 'ahead' | 'level' | 'behind' {
  if (lead === 0) {
    return 'level';
  }
  return lead > 0 ? 'ahead' : 'behind';
}

/** `score` is null for a lost patrol, which beats nothing. */
function Verdict({ challenge, score }: { challenge: Challenge; score: number | null }) {
  const { t } = useTranslation('patrol');
  const lead = (score ?? 0) - challenge.score;
  const outcome = score === null ? 'lost' : outcomeOf(lead);
  const name = challenge.name || t('verdict.friend');
  return (
    <p className="patrol-verdict" data-is-ahead={outcome === 'ahead'}>
      {t(`verdict.${outcome}`, { name, theirs: challenge.score, gap: Math.abs(lead) })}
    </p>
  );
}

function Withheld({ why }: { why: NonNullable<Award['withheld']> }) {
  const { t } = useTranslation(['patrol', 'library']);
  const hasOwnWords = why === 'demo' || why === 'godMode';
  return <p>{hasOwnWords ? t(`withheld.${why}`) : t(`library:withheld.${why}`)}</p>;
}

/** A finished patrol's score, item by item. */
export function PatrolScore({ request, conduct }: { request: MissionRequest; conduct: Conduct }) {
  const { t } = useTranslation('patrol');
  const award = useGame((state) => state.award);
  const bests = useBests();
  const terms = readTerms(request);
  const mark = { ...terms, edition: PATROL_EDITION, score: scoreOf(conduct).total };
  const counts = conduct.isWon && award !== null && award.withheld === null;
  const challenge = challengeOn(terms, request.challenge);
  const best = bestOn(terms, bests);
  return (
    <>
      <ScoreTable conduct={conduct} />
      {!conduct.isWon && <p>{t('onlyWins')}</p>}
      {award?.withheld && <Withheld why={award.withheld} />}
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
      <LibraryNotice />
    </>
  );
}
