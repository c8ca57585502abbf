// Subhunt as the controller sees it.
import type { BriefedGame, MissionRequest } from '../scene';
import { readSource } from './levels/loadLevel';
import { loadMission, openLevel } from './openLevel';
import { watchRun } from './recording/watchRun';
import { Run } from './run';
import { thawRun } from './savedRun';
import { SubhuntSession } from './session';
import { civilianLimitIn } from './sim/level';
import { paintBriefingChart } from './view/briefingChart';
import { loadFonts } from './view/paint/fonts';
import { spritesFor } from './view/world/sprites/cast';
import { Sheets } from './view/world/sprites/sheets';

/** How far the load bar stands once the code and the level are in; the sprites are the rest. */
const LEVEL_SHARE = 0.35;
/** The same for a replay, where playing up to the moment can take far longer than all else. */
const SEEK_SHARE = 0.85;

async function openRun(request: MissionRequest, saved: string | null): Promise<Run> {
  return saved === null
    ? new Run({ ...(await openLevel(request)), ...request })
    : thawRun(saved, request);
}

export const subhunt: BriefedGame = {
  async chartOf(mission) {
    const { level } = await (typeof mission === 'string'
      ? loadMission(mission)
      : readSource(mission));
    return paintBriefingChart(level);
  },

  async civilianLimitOf(mission) {
    return civilianLimitIn((await loadMission(mission)).level);
  },

  async prepare(request, saved, onProgress, strings) {
    const runShare = request.watch ? SEEK_SHARE : LEVEL_SHARE;
    const { run, script } = request.watch
      ? await watchRun(request.watch, (share) => onProgress(share * runShare))
      : { run: await openRun(request, saved), script: undefined };
    onProgress(runShare);
    const [sheets] = await Promise.all([
      Sheets.load(spritesFor(run.state), (share) => onProgress(runShare + share * (1 - runShare))),
      loadFonts(strings),
    ]);
    return (host) => new SubhuntSession(host, run, sheets, request.isDemo, script);
  },
};
