import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { bestWin, isOpen } from '../../game/library/honours';
import { type MissionId, MISSIONS } from '../../game/missions';
import { MedalArt } from '../library/MedalArt';
import { useWins } from '../library/useLibrary';
import { LINKS } from '../links';
import { Chart } from '../parts/Chart';
import { Page } from '../parts/Menu';

function Card({ id, number }: { id: MissionId; number: number }) {
  const { t } = useTranslation(['ui', 'missions']);
  const wins = useWins();
  const best = bestWin(id, wins);
  const isLocked = !isOpen(id, wins);
  return (
    <Link className={isLocked ? 'card locked' : 'card'} href={LINKS.briefing(id)}>
      <Chart mission={id} />
      {best && <MedalArt medal={{ kind: 'mission', mission: id, difficulty: best.difficulty }} />}
      <p className="kicker">{t('missionNumber', { number })}</p>
      <h2>{t(`missions:${id}.title`)}</h2>
      <p>{t(`missions:${id}.teaser`)}</p>
      {isLocked && <small>{t('locked')}</small>}
      {best && (
        <small>
          {t('best', {
            difficulty: t(`difficulty.${best.difficulty}`),
            clock: formatClock(Math.floor(best.seconds)),
          })}
        </small>
      )}
    </Link>
  );
}

export function Missions() {
  const { t } = useTranslation(['ui', 'missions']);
  return (
    <Page title={t('missions')} backTo={LINKS.title}>
      <ol className="cards">
        {MISSIONS.map(({ id }, index) => (
          <li key={id}>
            <Card id={id} number={index + 1} />
          </li>
        ))}
      </ol>
    </Page>
  );
}
