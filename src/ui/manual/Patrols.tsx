import { useTranslation } from 'react-i18next';
import { SCORE_ITEMS, SHARES } from '../../game/subhunt/patrol/score';
import { Topic } from './Topic';

const TOPICS = ['waters', 'daily', 'challenge'] as const;

export function Patrols() {
  const { t } = useTranslation(['help', 'patrol']);
  return (
    <div className="manual-spread">
      <div className="manual-column">
        {TOPICS.map((topic) => (
          <Topic key={topic} id={`patrols.${topic}`} />
        ))}
      </div>
      <div className="manual-column">
        <Topic id="patrols.score" />
        <table className="manual-table">
          <tbody>
            {SCORE_ITEMS.map((item) => (
              <tr key={item}>
                <th scope="row">{t(`patrol:item.${item}`)}</th>
                <td>{t(`patrols.rule.${item}`, { replace: SHARES })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
