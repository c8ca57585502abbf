// From a mission's id to its level, in the browser.
import { fetchAsset } from '../assets';
import { LoadCache } from '../core/loadCache';
import type { MissionRequest } from '../scene';
import { type LoadedLevel, loadLevel } from './levels/loadLevel';
import { readRecipe } from '../patrolTerms';

/** The briefing has then painted the chart's picture for the scan. */
const levels = new LoadCache<string, LoadedLevel>();

export function loadMission(mission: string): Promise<LoadedLevel> {
  return levels.get(mission, () =>
    loadLevel(`${mission}.lvl`, (name) => fetchAsset(`missions/${name}`)),
  );
}

export type LevelRequest = Omit<MissionRequest, 'isDemo'>;

export async function openLevel(request: LevelRequest): Promise<LoadedLevel> {
  if (request.mission === 'custom') {
    const { readDraft } = await import('./custom/openCustom');
    return await readDraft(request.draft);
  }
  if (request.mission === 'patrol') {
    const { loadPatrol } = await import('./patrol/loadPatrol');
    return await loadPatrol(readRecipe(request));
  }
  return loadMission(request.mission);
}
