import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SET_IDS, type SetId } from '../../game/missions';
import { FLEETS, SHORE_TARGETS } from '../../game/subhunt/manual/targets';
import { Choice } from '../parts/Choice';
import { Facts } from '../parts/Facts';
import { LineUp } from './LineUp';
import { Portrait } from './Pictures';

export function Vessels() {
  const { t } = useTranslation(['help', 'names', 'missions']);
  const [set, choose] = useState<SetId>('covert');
  return (
    <div className="manual-column">
      <Choice
        label={t('missions:sets')}
        value={set}
        options={SET_IDS.map((id) => ({ id, name: t(`missions:set.${id}`) }))}
        onChange={choose}
      />
      <LineUp fleet={FLEETS[set]} />
      <ul className="manual-cards manual-fleet">
        {FLEETS[set].map(
          ({ id, lengthMetres, topKnots, isEnemy, showsOnScan, weapon, hits, arms }) => (
            <li key={id} className="manual-card">
              <div className="manual-horizon">
                <Portrait name={id} />
              </div>
              <h2>{t(`names:target.${id}`)}</h2>
              <p>{t(`vessels.note.${id}`)}</p>
              {isEnemy ? (
                <p className="manual-arms">
                  {t('vessels.arms', {
                    arms:
                      arms.length > 0
                        ? arms.map((arm) => t(`vessels.arm.${arm}`))
                        : [t('vessels.unarmed')],
                  })}
                </p>
              ) : (
                <p className="manual-arms harmless">{t('vessels.spare')}</p>
              )}
              <Facts
                className="manual-facts"
                facts={[
                  [t('fact.length'), t('unit.metres', { value: lengthMetres })],
                  [t('fact.topSpeed'), t('unit.knots', { value: topKnots })],
                  [
                    t(weapon === 'dumb' ? 'fact.torpedoes' : 'fact.stingers'),
                    t('unit.number', { value: hits }),
                  ],
                  [t('fact.onScan'), t(showsOnScan ? 'fact.yes' : 'fact.no')],
                ]}
              />
            </li>
          ),
        )}
      </ul>
      <ul className="manual-cards manual-shore">
        {SHORE_TARGETS.map(({ id, stingerHits }) => (
          <li key={id} className="manual-card">
            <div className="manual-horizon">
              <Portrait name={id} />
            </div>
            <h2>{t(`names:target.${id}`)}</h2>
            <p>{t(`vessels.note.${id}`)}</p>
            <Facts
              className="manual-facts"
              facts={[[t('fact.stingers'), t('unit.number', { value: stingerHits })]]}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
