import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MISSIONS } from '../../game/missions';
import { LINKS } from '../links';
import { Chart } from '../parts/Chart';
import { Page } from '../parts/Menu';

export function Missions() {
  const { t } = useTranslation(['ui', 'missions']);
  return (
    <Page kicker={t('missions')} title={t('missions:set')} backTo={LINKS.title}>
      <ol className="cards">
        {MISSIONS.map(({ id }, index) => (
          <li key={id}>
            <Link className="card" href={LINKS.briefing(id)}>
              <Chart mission={id} />
              <p className="kicker">{t('missionNumber', { number: index + 1 })}</p>
              <h2>{t(`missions:${id}.title`)}</h2>
              <p>{t(`missions:${id}.teaser`)}</p>
            </Link>
          </li>
        ))}
      </ol>
    </Page>
  );
}
