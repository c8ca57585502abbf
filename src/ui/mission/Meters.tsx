import { Label, Meter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Resources } from '../../game/store';
import { useGame } from '../game';

const LOW_PERCENT = 30;

function ResourceMeter({ resource }: { resource: keyof Resources }) {
  const { t } = useTranslation();
  const percent = useGame((state) => state.resources[resource]);
  return (
    <Meter className="meter" value={percent}>
      <Label>{t(`mission.${resource}`)}</Label>
      <span className="level-bar" data-low={percent <= LOW_PERCENT}>
        <span style={{ width: `${percent}%` }} />
      </span>
    </Meter>
  );
}

/** While the console shows its own dials, these are for screen readers alone. */
export function Meters({ isShown }: { isShown: boolean }) {
  return (
    <div className={isShown ? 'meters' : 'unseen'}>
      <ResourceMeter resource="fuel" />
      <ResourceMeter resource="battery" />
      <ResourceMeter resource="air" />
    </div>
  );
}
