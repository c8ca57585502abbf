// From a mission's id to its level, in the browser.
import { fetchAsset } from '../assets';
import type { MissionRequest } from '../scene';
import { type LoadedLevel, loadLevel, readSource } from './levels/loadLevel';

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

export async function openLevel(request: Omit<MissionRequest, 'isDemo'>): Promise<LoadedLevel> {
  if (request.mission === 'custom') {
    const { drafts } = await import('./custom/drafts');
    return readSource((await drafts.open(request.draft)).source);
  }
  return loadMission(request.mission);
}
