import { useTranslation } from 'react-i18next';
import { findMission, isRaidId } from '../game/missions';

/** For a mission of either game. A save may name one that this release lacks, which keeps its id. */
export function useMissionTitle(): (id: string) => string {
  const { t } = useTranslation(['missions', 'raids']);
  return (id) => {
    if (isRaidId(id)) {
      return t(`raids:raid.${id}.title`);
    }
    if (id === 'patrol' || id === 'custom') {
      return t(id);
    }
    const mission = findMission(id);
    return mission ? t(`${mission.id}.title`) : id;
  };
}
