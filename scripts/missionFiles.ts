import { readFile } from 'node:fs/promises';
import { type LoadedLevel, loadLevel } from '../src/game/subhunt/levels/loadLevel';

export function loadMission(id: string): Promise<LoadedLevel> {
  return loadLevel(`${id}.lvl`, (name) =>
    readFile(new URL(`../public/missions/${name}`, import.meta.url)),
  );
}
