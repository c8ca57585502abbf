import { inFile, InputError } from '../../core/inputError';
import { checkSize, decodeText } from '../../core/text';
import type { Level } from '../sim/level';
import { readContents } from './contents';
import { type Header, readHeader } from './header';
import { MAX_TEXT_MEGABYTES } from './limits';
import { type MapContent, readMap } from './map';
import { readPicture } from './pictures/readPicture';
import { parseSyntax, type Syntax } from './syntax';
import { checkEnemiesExist, checkEnemiesReachable } from './winnable';

/** Gives the bytes of the level, or of a file beside it. */
export type ReadFile = (name: string) => Promise<Uint8Array>;

/** A level as its author made it, which is what a recording keeps. */
export interface LevelSource {
  text: string;
  map: Uint8Array;
}

export interface LoadedLevel {
  level: Level;
  source: LevelSource;
}

/** Given the `keys` of `missions.json`, it refuses a title or a briefing that names another. */
export function loadLevel(
  name: string,
  read: ReadFile,
  keys?: readonly string[],
): Promise<LoadedLevel> {
  return inFile(name, async () => {
    const bytes = await read(name);
    checkSize(bytes.length, MAX_TEXT_MEGABYTES);
    return readLevel(decodeText(bytes), read, keys);
  });
}

async function readLevel(
  text: string,
  read: ReadFile,
  keys?: readonly string[],
): Promise<LoadedLevel> {
  const syntax = parseSyntax(text);
  const header = readHeader(syntax.header, keys);
  const map = await fetchMap(header.map, read);
  const mapContent = await inFile(header.map.name, () => readMap(readPicture(map)));
  return { level: assembleLevel(syntax, header, mapContent), source: { text, map } };
}

/** Leaves the map as it is, so that one reading of it serves any number of texts. */
export function assembleLevel(syntax: Syntax, header: Header, mapContent: MapContent): Level {
  const { boat, origins, ...contents } = readContents(syntax.blocks, mapContent);
  if (!boat) {
    throw new InputError('noSubmarine', {}, syntax.header.at);
  }
  const level = { ...header.setting, ...contents, boat };
  checkEnemiesExist(level, origins, syntax.header.at);
  checkEnemiesReachable(level, origins);
  return level;
}

/** For a level that comes whole, in a link, a save or a draft. */
export async function readSource({ text, map }: LevelSource): Promise<LoadedLevel> {
  checkSize(new TextEncoder().encode(text).length, MAX_TEXT_MEGABYTES);
  return await readLevel(text, () => Promise.resolve(map));
}

/** A map that cannot be had is a fault of the line that names it. */
async function fetchMap({ name, at }: Header['map'], read: ReadFile): Promise<Uint8Array> {
  try {
    return await inFile(name, () => read(name));
  } catch (error) {
    if (error instanceof InputError && error.problem === 'notFound') {
      throw new InputError(
        'missingMap',
        { found: name },
        at,
        error.advice ?? { kind: 'mapBeside' },
      );
    }
    if (error instanceof InputError && error.problem === 'unreadable') {
      throw new InputError('unreadableMap', { ...error.values, found: name }, at);
    }
    throw error;
  }
}
