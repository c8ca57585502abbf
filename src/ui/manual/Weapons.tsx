import { useTranslation } from 'react-i18next';
import { ARSENAL } from '../../game/subhunt/manual/arsenal';
import { useKeysOf } from '../keys/keyNames';
import { Keys } from '../keys/Keys';
import { Facts } from '../parts/Facts';
import { LeadDiagram } from './LeadDiagram';
import { WeaponPicture } from './Pictures';
import { Prose } from './Prose';
import { Topic } from './Topic';

export function Weapons() {
  const { t } = useTranslation(['help', 'names']);
  const keysOf = useKeysOf();
  return (
    <div className="manual-column">
      <ul className="manual-cards manual-arsenal">
        {ARSENAL.map(({ id, damage, rangeMetres, knots }) => (
          <li key={id} className="manual-card">
            <WeaponPicture weapon={id} />
            <h2>{t(`names:weapon.${id}`)}</h2>
            <Prose text={`weapons.note.${id}`} />
            <Facts
              className="manual-facts"
              facts={[
                [t('fact.key'), <Keys key={id} names={keysOf(id)} />],
                [t('fact.damage'), t('unit.number', { value: damage })],
                [t('fact.range'), t('unit.metres', { value: rangeMetres })],
                [t('fact.speed'), t('unit.knots', { value: knots })],
              ]}
            />
          </li>
        ))}
      </ul>
      <div className="manual-spread manual-reading">
        <LeadDiagram />
        <div className="manual-column">
          <Topic id="weapons.lead" />
          <Topic id="weapons.tube" />
        </div>
      </div>
    </div>
  );
}
