import { useTranslation } from 'react-i18next';
import type { MissionId } from '../../game/missions';
import { useController } from '../game';
import { useLoad } from '../useLoad';

/** What sinking a civilian costs, in the level's own figure. */
export function CivilianCost({ mission }: { mission: MissionId }) {
  const { t } = useTranslation('missions');
  const controller = useController();
  const limit = useLoad(mission, () => controller.civilianLimitOf(mission));
  // If the level cannot be read, starting the mission names the fault.
  const count = limit.state === 'ready' ? limit.value : null;
  return count !== null && <p className="cost">{t('cost', { count })}</p>;
}
