import type { ReactNode } from 'react';
import { Label, ProgressBar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useGame } from '../game';
import { Overdue } from '../parts/Overdue';

export function Loading({ label, children }: { label?: string; children?: ReactNode }) {
  const { t } = useTranslation();
  const loaded = useGame((state) => state.loaded);
  return (
    <div className="loading">
      <ProgressBar className="load-bar" value={loaded} maxValue={1}>
        <Label>{label ?? t('mission.loading')}</Label>
        <span className="level-bar">
          <span style={{ width: `${100 * loaded}%` }} />
        </span>
      </ProgressBar>
      {children}
      {/* Any progress starts its clock again. */}
      <Overdue key={loaded} />
    </div>
  );
}
