import { useTranslation } from 'react-i18next';
import type { Raid, Zone } from '../../game/alligator/raids/raid';
import { useTheatre } from '../desk/useTheatre';
import './dossier.css';
import { Lookouts } from './Lookouts';
import { Passage } from './Passage';
import { WeakPoints } from './WeakPoints';

function Zones({ zones }: { zones: Zone<unknown>[] }) {
  const { t } = useTranslation('raids');
  return (
    zones.length > 0 && (
      <dl className="dossier-entries">
        {zones.map(({ id, kind }) => (
          <div key={id} data-zone={kind}>
            <dt>{t(`zone.${id}.name`)}</dt>
            <dd>{t(`zone.${id}.note`)}</dd>
          </div>
        ))}
      </dl>
    )
  );
}

/** The figures wait for the chart. If that fails to come, the desk says so. */
export function RaidDetails({ raid }: { raid: Raid }) {
  const { t } = useTranslation('raids');
  const { id, zones } = raid;
  const load = useTheatre(id);
  const threats = zones.filter(({ kind }) => kind !== 'unsurveyed');
  return (
    <div className="dossier">
      <Passage heading={t('details.weakness')}>
        <p>{t(`raid.${id}.weakness`)}</p>
        {load.state === 'ready' && <WeakPoints theatre={load.value} />}
      </Passage>
      <Passage heading={t('details.hint')} isBoxed>
        <p>{t(`raid.${id}.hint`)}</p>
      </Passage>
      {load.state === 'ready' && (
        <Passage heading={t('details.watch')}>
          <Lookouts theatre={load.value} />
        </Passage>
      )}
      {threats.length > 0 && (
        <Passage heading={t('details.threats')}>
          <Zones zones={threats} />
        </Passage>
      )}
      <Passage heading={t('details.gaps')}>
        <p>{t(`raid.${id}.gaps`)}</p>
        <Zones zones={zones.filter(({ kind }) => kind === 'unsurveyed')} />
      </Passage>
      <p className="dossier-note">{t('details.tuned')}</p>
    </div>
  );
}
