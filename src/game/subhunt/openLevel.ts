// From a mission's id to its level, in the browser.
import { fetchAsset } from '../assets';
import type { MissionRequest } from '../scene';
import { type LoadedLevel, loadLevel } from './levels/loadLevel';
import { readRecipe } from './patrol/terms';

/** A level is small, and its chart's picture lives as long as it does: the briefing has painted it for the scan. */
const levels = new Map<string, Promise<LoadedLevel>>();

export function loadMission(mission: string): Promise<LoadedLevel> {
  const loading =
    levels.get(mission) ?? loadLevel(`${mission}.lvl`, (name) => fetchAsset(`missions/${name}`));
  levels.set(mission, loading);
  // Retry has to fetch it again.
  loading.catch(() => levels.delete(mission));
  return loading;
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
