import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '../game/core/inputError';
import { didYouMean, fold } from '../game/subhunt/levels/spelling';

const MAP_EXTENSIONS = ['.PCX', '.PNG'];

/** Finds a map as Windows would, where many levels are written: in any letter case, and past `\`. */
export async function findMap(folder: string, name: string): Promise<string> {
  const path = resolve(folder, name.replaceAll('\\', '/'));
  const found = await matchCase(path);
  if (found) {
    return found;
  }
  const parent = await matchCase(dirname(path));
  const maps = (parent ? await namesIn(parent) : []).filter((each) =>
    MAP_EXTENSIONS.includes(fold(extname(each))),
  );
  throw new InputError('notFound', {}, null, didYouMean(basename(path), maps));
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

/** The path as the disk spells it; null if there is none, or more than one. */
async function matchCase(path: string): Promise<string | null> {
  const missing: string[] = [];
  let found = path;
  while (!existsSync(found) && dirname(found) !== found) {
    missing.push(basename(found));
    found = dirname(found);
  }
  for (const name of missing.reverse()) {
    const alike = (await namesIn(found)).filter((each) => fold(each) === fold(name));
    if (alike.length !== 1) {
      return null;
    }
    found = join(found, alike[0]);
  }
  return found;
}
