import './patrol.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { type Best, contestOf } from '../../game/library/bests';
import { dateOf, dayOfRecipe } from '../../game/subhunt/patrol/contest/daily';
import { rankedBy } from '../../game/subhunt/patrol/rankedBy';
import { PATROL_EDITION } from '../../game/patrolTerms';
import { LibraryNotice } from '../library/LibraryNotice';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Choice } from '../parts/Choice';
import { Page } from '../parts/Page';
import { SendChallenge } from './SendChallenge';
import { useBests } from '../library/useLibrary';
import { usePatrolTitle } from './usePatrolTitle';

const ORDERS = ['highest', 'newest'] as const;

function BestRow({ best }: { best: Best }) {
  const { t } = useTranslation(['patrol', 'missions', 'ui']);
  const titleOf = usePatrolTitle();
  const { edition, seed, set, size, difficulty, score, seconds } = best;
  const isCurrent = edition === PATROL_EDITION;
  const day = dayOfRecipe(best);
  const details = {
    which: day === null ? t('bests.seed', { seed }) : t('bests.daily', { date: dateOf(day) }),
    set: t(`missions:set.${set}`),
    size: t(`size.${size}`),
    difficulty: t(`ui:difficulty.${difficulty}`),
    clock: formatClock(seconds),
  };
  return (
    <li>
      <span className="patrol-total">{t('number', { value: score })}</span>
      <div>
        <b>{isCurrent ? titleOf(best) : t('bests.otherEdition', { edition })}</b>
        <small>{t('bests.details', details)}</small>
      </div>
      {isCurrent && (
        <div className="row">
          <Action href={LINKS.play('patrol', difficulty, seed, { set, size })}>
            {t('bests.again')}
          </Action>
          <SendChallenge mark={best} label={t('bests.send')} />
        </div>
      )}
    </li>
  );
}

export function BestsScreen() {
  const { t } = useTranslation(['patrol', 'ui']);
  const newest = useBests();
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('highest');
  const bests = order === 'newest' ? newest : rankedBy(newest, ({ score }) => score);
  return (
    <Page kicker={t('ui:patrols')} title={t('bests.title')} backTo={LINKS.patrols}>
      <LibraryNotice />
      {bests.length === 0 && <p>{t('bests.none')}</p>}
      {bests.length > 1 && (
        <Choice
          label={t('bests.order')}
          value={order}
          options={ORDERS.map((id) => ({ id, name: t(`bests.${id}`) }))}
          onChange={setOrder}
        />
      )}
      <ol className="patrol-bests">
        {bests.map((best) => (
          <BestRow key={contestOf(best)} best={best} />
        ))}
      </ol>
    </Page>
  );
}
