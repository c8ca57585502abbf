// The built-in missions, read from `public/` for scripts and tests.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type LoadedLevel, loadLevel } from '../src/game/subhunt/levels/loadLevel';

export async function readAsset(path: string): Promise<Uint8Array> {
  return new Uint8Array(await readFile(join(import.meta.dirname, '../public', path)));
}

export function loadMission(id: string): Promise<LoadedLevel> {
  return loadLevel(`${id}.lvl`, (name) => readAsset(`missions/${name}`));
}
