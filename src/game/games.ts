// The one place where shared code names a game. Each is fetched only when it is wanted.
import { type AnyMissionId, isRaidId } from './missions';
import type { BriefedGame, Game, Scene } from './scene';

export type { VoyageResult } from './alligator/result';
export type { Conduct } from './subhunt/patrol/score';
export type { Wording } from './subhunt/sim/level';
export type { LevelSource } from './subhunt/levels/loadLevel';

export async function loadSubhunt(): Promise<BriefedGame> {
  return (await import('./subhunt/game')).subhunt;
}

export async function loadGame(id: AnyMissionId): Promise<Game> {
  return isRaidId(id) ? (await import('./alligator/game')).alligator : loadSubhunt();
}

export async function loadTitleScene(): Promise<(stage: HTMLElement) => Scene> {
  return (await import('./subhunt/view/titleScene')).createTitleScene;
}
