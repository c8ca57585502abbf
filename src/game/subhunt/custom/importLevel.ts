import { readJson, whereItBelongs } from '../../core/envelope';
import { inFile, InputError } from '../../core/inputError';
import { checkSize, decodeText, MAX_FILE_MEGABYTES } from '../../core/text';
import { isTooMany, MAX_TEXT_MEGABYTES } from '../levels/limits';
import { type LevelSource, readSource } from '../levels/loadLevel';
import { readMap } from '../levels/map';
import { isPcx } from '../levels/pictures/pcx';
import { isPng } from '../levels/pictures/pngChunks';
import { readPicture } from '../levels/pictures/readPicture';
import { fold } from '../levels/spelling';
import { outlineOf } from './outline';

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

/** The size is checked before a byte is read. */
export function readFiles(files: readonly File[]): Promise<GivenFile[]> {
  const read = (file: File) =>
    inFile(file.name, async () => {
      checkSize(file.size, MAX_FILE_MEGABYTES);
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    });
  return Promise.all(files.map(read));
}

function isMap({ name, bytes }: GivenFile): boolean {
  return isPng(bytes) || isPcx(bytes) || /\.(png|pcx|jpe?g|gif|bmp|webp)$/i.test(name);
}

function levelAmong(files: readonly GivenFile[]): GivenFile {
  const texts = files.filter((file) => !isMap(file));
  const named = texts.filter(({ name }) => /\.lvl$/i.test(name));
  const levels = named.length > 0 ? named : texts;
  if (levels.length > 1) {
    throw new InputError('severalLevels', { found: levels.map(({ name }) => name).join(', ') });
  }
  if (levels.length === 0) {
    throw new InputError('noLevelFile');
  }
  return levels[0];
}

/** A lone picture is taken whatever its name, as a download may have been renamed `sea (1).png`. */
function mapAmong(files: readonly GivenFile[], wanted: string): GivenFile {
  const maps = files.filter(isMap);
  const map = maps.length === 1 ? maps[0] : maps.find(({ name }) => fold(name) === fold(wanted));
  if (!map) {
    throw new InputError('missingMap', { found: wanted }, null, { kind: 'addMap' });
  }
  return map;
}

/** Any other fault in the text is for the editor to show in its place. */
async function checkLimits(source: LevelSource): Promise<void> {
  try {
    await readSource(source);
  } catch (error) {
    if (!(error instanceof InputError) || isTooMany(error)) {
      throw error;
    }
  }
}

/** A level and its map, from files in any order. */
export async function importLevel(files: readonly GivenFile[]): Promise<LevelSource> {
  const level = levelAmong(files);
  return await inFile(level.name, async () => {
    if (/\.json$/i.test(level.name)) {
      throw new InputError('notLevel', {}, null, whereItBelongs(readJson(level.bytes)));
    }
    checkSize(level.bytes.length, MAX_TEXT_MEGABYTES);
    const text = decodeText(level.bytes);
    const { mapName } = outlineOf(text);
    if (mapName === null) {
      throw new InputError('noMap');
    }
    const map = mapAmong(files, mapName);
    await inFile(map.name, () => readMap(readPicture(map.bytes)));
    const source = { text, map: map.bytes };
    await checkLimits(source);
    return source;
  });
}

/** Whether the other half of the pair may still come. */
export function isHalfAPair(error: unknown): boolean {
  return error instanceof InputError && ['missingMap', 'noLevelFile'].includes(error.problem);
}

/** A level takes the map that came before it, and a map the level. */
export function withOtherHalf(files: GivenFile[], earlier: readonly GivenFile[]): GivenFile[] {
  const kinds = new Set(files.map(isMap));
  return [...files, ...earlier.filter((file) => !kinds.has(isMap(file)))];
}
