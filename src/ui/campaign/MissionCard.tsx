import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { bestWin, isOpen } from '../../game/library/honours';
import { type MissionId, MISSIONS } from '../../game/missions';
import { MedalArt } from '../library/MedalArt';
import { useWins } from '../library/useLibrary';
import { LINKS } from '../links';
import { Chart } from '../parts/Chart';

export function MissionCard({ id }: { id: MissionId }) {
  const number = MISSIONS.findIndex((mission) => mission.id === id) + 1;
  const { t } = useTranslation(['ui', 'missions']);
  const wins = useWins();
  const best = bestWin(id, wins);
  const isLocked = !isOpen(id, wins);
  return (
    <Link className={isLocked ? 'card locked' : 'card'} href={LINKS.briefing(id)}>
      <Chart mission={id} title={t(`missions:${id}.title`)} />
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
