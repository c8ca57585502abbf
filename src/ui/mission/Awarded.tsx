import '../library/cabinet.css';
import { useTranslation } from 'react-i18next';
import { useGame } from '../game';
import { LibraryNotice } from '../library/LibraryNotice';
import { MedalCard } from '../library/MedalCard';

/** The medals that a run has brought, or why it brought none. */
export function Awarded() {
  const { t } = useTranslation('library');
  const award = useGame((state) => state.award);
  if (award?.withheld) {
    return <p>{t(`withheld.${award.withheld}`)}</p>;
  }
  return (
    award &&
    award.medals.length > 0 && (
      <>
        <ul className="cabinet awarded" aria-label={t('medal.gained')}>
          {award.medals.map((medal) => (
            <MedalCard key={JSON.stringify(medal)} medal={medal} standing="earned" />
          ))}
        </ul>
        <LibraryNotice />
      </>
    )
  );
}
