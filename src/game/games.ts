// The one place where shared code names a game. Each is fetched only when it is wanted.
import { type MissionId, MISSIONS } from './missions';
import type { Game, Scene } from './scene';

const LOADERS = { subhunt: async (): Promise<Game> => (await import('./subhunt/game')).subhunt };

export function loadGame(id: MissionId): Promise<Game> {
  const { game } = MISSIONS.find((mission) => mission.id === id) ?? MISSIONS[0];
  return LOADERS[game]();
}

export async function loadTitleScene(): Promise<(stage: HTMLElement) => Scene> {
  return (await import('./subhunt/view/titleScene')).createTitleScene;
}
