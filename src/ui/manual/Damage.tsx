import { useTranslation } from 'react-i18next';
import { DAMAGE_CATEGORIES, POWERUP_CLASSES } from '../../game/subhunt/manual/figures';
import { HOTSPOTS } from '../../game/subhunt/manual/hotspots';
import { ConsolePicture, Portrait } from './Pictures';
import { Topic } from './Topic';

const FLOATING = [...POWERUP_CLASSES, 'mine'] as const;

export function Damage() {
  const { t } = useTranslation(['help', 'names']);
  return (
    <div className="manual-column">
      <div className="manual-spread manual-damage">
        <div className="manual-column">
          <div className="manual-close-up">
            <ConsolePicture box={HOTSPOTS.damage} />
          </div>
          <Topic id="damage.repair" />
        </div>
        <table className="manual-table manual-systems">
          <thead>
            <tr className="kicker">
              <th scope="col">{t('damage.system')}</th>
              <th scope="col">{t('damage.cause')}</th>
              <th scope="col">{t('damage.effect')}</th>
            </tr>
          </thead>
          <tbody>
            {DAMAGE_CATEGORIES.map((category) => (
              <tr key={category}>
                <th scope="row">{t(`names:category.${category}`)}</th>
                <td data-label={t('damage.cause')}>{t(`damage.causes.${category}`)}</td>
                <td data-label={t('damage.effect')}>{t(`damage.effects.${category}`)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="manual-spread manual-damage">
        <Topic id="damage.supplies" />
        <ul className="manual-flotsam">
          {FLOATING.map((name) => (
            <li key={name}>
              <Portrait name={name} />
              {t(`names:floating.${name}`)}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
