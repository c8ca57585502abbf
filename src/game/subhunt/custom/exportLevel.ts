import type { LevelSource } from '../levels/loadLevel';
import { isPng } from '../levels/pictures/pngChunks';
import { readPicture } from '../levels/pictures/readPicture';
import { writePcx } from '../levels/pictures/writePcx';
import { writePng } from '../levels/pictures/writePng';
import type { GivenFile } from './importLevel';
import { outlineOf } from './outline';

const LONGEST_NAME = 40;

/** The game goes by a map's bytes, but a paint program goes by its name. */
function asNamed(map: Uint8Array, name: string): Uint8Array {
  if (/\.pcx$/i.test(name)) {
    return isPng(map) ? writePcx(readPicture(map)) : map;
  }
  return isPng(map) ? map : writePng(readPicture(map));
}

function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['mission'];
  return words.join('-').slice(0, LONGEST_NAME);
}

/** The level under its title, and the map under the name that the level gives it. */
export function filesOf({ text, map }: LevelSource, title: string): GivenFile[] {
  const mapName = outlineOf(text).mapName ?? 'map.png';
  return [
    { name: `${fileNameOf(title)}.lvl`, bytes: new TextEncoder().encode(text) },
    { name: mapName, bytes: asNamed(map, mapName) },
  ];
}
