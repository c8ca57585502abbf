// Subhunt as the controller sees it.
import { fetchAsset } from '../assets';
import type { Game } from '../scene';
import { type LoadedLevel, loadLevel } from './levels/loadLevel';
import { Run } from './run';
import { SubhuntSession } from './session';
import { paintBriefingChart } from './view/briefingChart';
import { loadFonts } from './view/paint/fonts';
import { spritesFor } from './view/world/cast';
import { Sheets } from './view/world/sheets';

/** A level is small, and its chart's picture lives as long as it does: the briefing has painted it for the scan. */
const levels = new Map<string, LoadedLevel>();

async function loadMission(mission: string): Promise<LoadedLevel> {
  const loaded =
    levels.get(mission) ??
    (await loadLevel(`${mission}.lvl`, (name) => fetchAsset(`missions/${name}`)));
  levels.set(mission, loaded);
  return loaded;
}

export const subhunt: Game = {
  async chartOf(mission) {
    return paintBriefingChart((await loadMission(mission)).level);
  },

  async prepare(request) {
    const [loaded] = await Promise.all([loadMission(request.mission), loadFonts()]);
    const sheets = await Sheets.load(spritesFor(loaded.level));
    return (host) =>
      new SubhuntSession(host, new Run({ ...loaded, ...request }), sheets, request.isDemo);
  },
};
