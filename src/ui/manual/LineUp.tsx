import { useTranslation } from 'react-i18next';
import type { Fleet } from '../../game/subhunt/manual/targets';
import { Portrait } from './Pictures';

/** Each ship grows by her length, which puts them all to one scale at any width. */
export function LineUp({ fleet }: { fleet: Fleet }) {
  const { t } = useTranslation('help');
  return (
    <figure className="manual-frame manual-line-up">
      <div className="manual-horizon">
        {fleet.map(({ id, lengthMetres }) => (
          <div key={id} style={{ flexGrow: lengthMetres }}>
            <Portrait name={id} />
          </div>
        ))}
      </div>
      <figcaption>{t('vessels.toScale')}</figcaption>
    </figure>
  );
}
