import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { isRaidId } from '../../game/missions';
import type { MissionRequest } from '../../game/scene';
import { useGame } from '../game';
import { LINKS } from '../links';

/** Where a mission is left for: the place that it came from, and the desk with the plan that was sailed. */
export function useWayOut(request: MissionRequest): { link: string; name: string } {
  const { mission, difficulty, seed, isDemo, assignment, draft } = request;
  const { t } = useTranslation(['ui', 'voyage']);
  const plan = useGame((state) => (isDemo ? undefined : state.plans?.plan));
  const isTrial = new URLSearchParams(useSearch()).has('trial');
  if (isRaidId(mission)) {
    const link = LINKS.desk(mission, { difficulty, seed, plan, assignment });
    return { link, name: t('voyage:toDesk') };
  }
  if (mission === 'custom') {
    return draft && isTrial
      ? { link: LINKS.editor(draft), name: t('toEditor') }
      : { link: LINKS.custom, name: t('missions') };
  }
  return mission === 'patrol'
    ? { link: LINKS.patrols, name: t('patrols') }
    : { link: LINKS.missions, name: t('missions') };
}
