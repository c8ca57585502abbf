import { useTranslation } from 'react-i18next';
import { SECONDS_PER_DAY } from '../../game/alligator/chart/clock';
import { METRES_PER_YARD } from '../../game/alligator/chart/units';
import { FORCES } from '../../game/alligator/model/forces';
import { seeingAt, sightMetres, usualExposure } from '../../game/alligator/model/sight';
import { CLEAR } from '../../game/alligator/model/weather';
import { isCharted, type Theatre } from '../../game/alligator/raids/theatre';

const WATCHES = ['day', 'night'] as const;
const WATCH_SECONDS = { day: SECONDS_PER_DAY / 2, night: SECONDS_PER_DAY };
const SHARP_ALERTNESS = 1.2;
const METRES_PER_TEN_YARDS = 10 * METRES_PER_YARD;

function moodOf(alertness: number): 'drowsy' | 'ordinary' | 'sharp' {
  if (alertness < 1) {
    return 'drowsy';
  }
  return alertness < SHARP_ALERTNESS ? 'ordinary' : 'sharp';
}

/** How far each kind of enemy on the chart sees, by day and by night. */
export function Lookouts({ theatre }: { theatre: Theatre }) {
  const { t } = useTranslation('raids');
  const kinds = [...new Set(theatre.forces.filter(isCharted).map(({ kind }) => kind))]
    .filter((kind) => FORCES[kind].sightMetres > 0)
    .sort((one, other) => FORCES[other].sightMetres - FORCES[one].sightMetres);
  if (kinds.length === 0) {
    return <p>{t('details.nobody')}</p>;
  }
  const seeings = WATCHES.map((watch) => seeingAt(theatre, CLEAR, WATCH_SECONDS[watch]));
  const rows = kinds.map((kind) => ({
    kind,
    ranges: seeings.map((seeing) => sightMetres(kind, seeing, usualExposure('surface'))),
  }));
  const farthest = Math.max(...rows.flatMap(({ ranges }) => ranges));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('details.lookout')}</th>
            {WATCHES.map((watch) => (
              <th key={watch} scope="col">
                {t(`details.${watch}`)}
                <i>{t(`details.alertness.${moodOf(theatre.alertness[watch])}`)}</i>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, ranges }) => (
            <tr key={kind}>
              <th scope="row">{t(`kind.${kind}`)}</th>
              {ranges.map((metres, watch) => (
                <td key={WATCHES[watch]}>
                  {t('details.yards', { value: 10 * Math.round(metres / METRES_PER_TEN_YARDS) })}
                  <span
                    className="dossier-bar"
                    data-watch={WATCHES[watch]}
                    style={{ width: `${(100 * metres) / farthest}%` }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="dossier-note">
        {t('details.sight', {
          awash: 100 * usualExposure('awash'),
          shallow: 100 * usualExposure('shallow'),
        })}
      </p>
    </>
  );
}
