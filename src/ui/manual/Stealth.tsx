import { useTranslation } from 'react-i18next';
import { GIVEAWAYS } from '../../game/subhunt/manual/giveaways';
import { DepthDiagram } from './DepthDiagram';
import { Topic } from './Topic';

const TOPICS = ['lamps', 'quiet', 'dive', 'hunted'] as const;
const FURTHEST_METRES = Math.max(...GIVEAWAYS.map(({ metres }) => metres));

export function Stealth() {
  const { t } = useTranslation('help');
  return (
    <div className="manual-spread manual-reading">
      <div className="manual-column">
        <DepthDiagram />
        <table className="manual-table manual-bars">
          <caption className="kicker">{t('stealth.noticed')}</caption>
          <tbody>
            {GIVEAWAYS.map(({ id, metres }) => (
              <tr key={id}>
                <th scope="row">{t(`stealth.conduct.${id}`)}</th>
                <td>
                  <span className="manual-bar" style={{ flexGrow: metres / FURTHEST_METRES }} />
                  {t('unit.metres', { value: metres })}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="manual-aside">{t('stealth.difficulty')}</p>
      </div>
      <div className="manual-column">
        {TOPICS.map((topic) => (
          <Topic key={topic} id={`stealth.${topic}`} />
        ))}
      </div>
    </div>
  );
}
