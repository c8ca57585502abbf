import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MissionId } from '../../game/missions';
import { useController } from '../game';

/** What sinking a civilian costs, in the level's own figure. */
export function CivilianCost({ mission }: { mission: MissionId }) {
  const { t } = useTranslation('missions');
  const controller = useController();
  const [count, setCount] = useState<number | null>(null);
  useEffect(() => {
    // If the level cannot be read, starting the mission names the fault.
    controller.civilianLimitOf(mission).then(setCount, () => undefined);
  }, [controller, mission]);
  return count !== null && <p className="cost">{t('cost', { count })}</p>;
}
