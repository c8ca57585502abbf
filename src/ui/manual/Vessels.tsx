import { useTranslation } from 'react-i18next';
import { SHIPS, SHORE_TARGETS } from '../../game/subhunt/manual/targets';
import { Facts } from './Facts';
import { LineUp } from './LineUp';
import { Portrait } from './Pictures';

export function Vessels() {
  const { t } = useTranslation(['help', 'names']);
  return (
    <div className="manual-column">
      <LineUp />
      <ul className="manual-cards manual-fleet">
        {SHIPS.map(({ id, lengthMetres, topKnots, torpedoHits, arms }) => (
          <li key={id} className="manual-card">
            <div className="manual-horizon">
              <Portrait name={id} />
            </div>
            <h2>{t(`names:target.${id}`)}</h2>
            <p>{t(`vessels.note.${id}`)}</p>
            <p className="manual-arms">
              {t('vessels.arms', {
                arms:
                  arms.length > 0
                    ? arms.map((arm) => t(`vessels.arm.${arm}`))
                    : [t('vessels.unarmed')],
              })}
            </p>
            <Facts
              facts={[
                [t('fact.length'), t('unit.metres', { value: lengthMetres })],
                [t('fact.topSpeed'), t('unit.knots', { value: topKnots })],
                [t('fact.torpedoes'), t('unit.number', { value: torpedoHits })],
              ]}
            />
          </li>
        ))}
      </ul>
      <ul className="manual-cards manual-shore">
        {SHORE_TARGETS.map(({ id, stingerHits }) => (
          <li key={id} className="manual-card">
            <div className="manual-horizon">
              <Portrait name={id} />
            </div>
            <h2>{t(`names:target.${id}`)}</h2>
            <p>{t(`vessels.note.${id}`)}</p>
            <Facts facts={[[t('fact.stingers'), t('unit.number', { value: stingerHits })]]} />
          </li>
        ))}
      </ul>
    </div>
  );
}
