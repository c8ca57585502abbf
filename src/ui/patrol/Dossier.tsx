import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoadedLevel } from '../../game/subhunt/levels/loadLevel';
import { patrolName } from '../../game/subhunt/patrol/generate';
import { enemiesOf, loadPatrol } from '../../game/subhunt/patrol/loadPatrol';
import { drawSetting } from '../../game/subhunt/patrol/setting';
import type { PatrolTerms } from '../../game/patrolTerms';
import { Portrait } from '../manual/Pictures';
import { Chart } from '../parts/Chart';
import { usePatrolTitle } from './usePatrolTitle';

/** Making a map holds up the page, so a seed that is being typed is given time to settle. */
const SETTLING_MILLISECONDS = 120;

/** The last patrol stays on show until the next is ready. */
function useLatestPatrol(terms: PatrolTerms): { patrol: LoadedLevel | null; isStale: boolean } {
  const name = patrolName(terms);
  const [shown, setShown] = useState<{ name: string; patrol: LoadedLevel } | null>(null);
  const load = useEffectEvent(() => loadPatrol(terms));
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      () => void load().then((patrol) => isWanted && setShown({ name, patrol })),
      SETTLING_MILLISECONDS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name]);
  return { patrol: shown?.patrol ?? null, isStale: shown?.name !== name };
}

/** A patrol's chart and fleet, beside whatever chooses it. */
export function Dossier({ terms, children }: { terms: PatrolTerms; children: ReactNode }) {
  const { t } = useTranslation(['patrol', 'missions', 'names']);
  const title = usePatrolTitle()(terms);
  const { light, weather } = drawSetting(terms);
  const { patrol, isStale } = useLatestPatrol(terms);
  return (
    <div className="patrol-dossier">
      <div className="patrol-chart" aria-busy={isStale}>
        {patrol ? <Chart mission={patrol.source} title={title} /> : <div className="chart" />}
        <div className="patrol-caption">
          <h2>{title}</h2>
          <p>
            {t('conditions', {
              set: t(`missions:set.${terms.set}`),
              light: t(`light.${light}`),
              weather: t(`weather.${weather}`),
            })}
          </p>
        </div>
      </div>
      <div className="patrol-side">{children}</div>
      <ul className="patrol-fleet" aria-label={t('fleet')} aria-busy={isStale}>
        {patrol &&
          enemiesOf(patrol, terms.difficulty).map(({ vessel, lengthMetres, count }) => (
            <li key={vessel} style={{ '--size': Math.sqrt(lengthMetres) } as CSSProperties}>
              <Portrait name={vessel} quality="small" />
              {t('vessels', { number: count, vessel: t(`names:target.${vessel}`) })}
            </li>
          ))}
      </ul>
    </div>
  );
}
