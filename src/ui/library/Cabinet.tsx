import { useTranslation } from 'react-i18next';
import { MEDALS, standingOf } from '../../game/library/honours';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Page } from '../parts/Menu';
import { MedalCard } from './MedalCard';
import { useProfileName } from './useLibrary';

export function Cabinet() {
  const { t } = useTranslation(['library', 'ui']);
  const library = useGame((state) => state.library);
  const nameOf = useProfileName();
  const cards = MEDALS.map((medal) => ({
    medal,
    standing: standingOf(medal, library?.wins ?? [], library?.profile.id ?? ''),
  }));
  return (
    <Page
      kicker={library ? nameOf(library.profile) : undefined}
      title={t('ui:medals')}
      backTo={LINKS.title}
    >
      <p>
        {t('medal.tally', {
          earned: cards.filter(({ standing }) => standing !== 'unearned').length,
          all: cards.length,
        })}
      </p>
      <ul className="cabinet">
        {cards.map((card) => (
          <MedalCard key={JSON.stringify(card.medal)} {...card} />
        ))}
      </ul>
    </Page>
  );
}
