import './patrol.css';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import {
  type Challenge,
  packChallenge,
  readChallenge,
} from '../../game/subhunt/patrol/contest/challenge';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { Dossier } from './Dossier';
import { Refusal } from './Refusal';
import { Standing } from './Standing';

export function ChallengeScreen() {
  const { t } = useTranslation(['patrol', 'missions', 'ui']);
  const packed = new URLSearchParams(useSearch()).get('to') ?? '';
  let challenge: Challenge;
  try {
    challenge = readChallenge(packed);
  } catch (error) {
    return <Refusal error={error} />;
  }
  const { name, score, seed, set, size, difficulty } = challenge;
  const particulars = { set, size, challenge: packChallenge(challenge, name) };
  return (
    <Page kicker={t('ui:patrols')} title={t('challenge.title')} backTo={LINKS.patrols}>
      <Dossier terms={challenge}>
        <div className="patrol-gauntlet">
          <p className="patrol-lead">
            {t('challenge.from', { name: name || t('challenge.friend') })}
          </p>
          <p className="patrol-total">{t('number', { value: score })}</p>
          <p className="kicker">
            {t('challenge.terms', {
              size: t(`size.${size}`),
              difficulty: t(`ui:difficulty.${difficulty}`),
            })}
          </p>
        </div>
        <p>{t(`missions:patrol-orders.${set}`)}</p>
        <p>{t('challenge.how')}</p>
        <Standing terms={challenge} />
      </Dossier>
      <footer>
        <Action isMain href={LINKS.play('patrol', difficulty, seed, particulars)}>
          {t('challenge.accept')}
        </Action>
      </footer>
    </Page>
  );
}
