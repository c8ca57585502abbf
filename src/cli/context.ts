import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { i18n, TFunction } from 'i18next';
import type { ReadAsset } from '../game/alligator/raids/loadTheatre';

/** All that a command knows of the world, so that tests can run it in their own process. */
export interface Context {
  /** The built site, which holds the missions too. */
  siteFolder: string;
  strings: i18n;
  t: TFunction<'cli'>;
  print: (line: string) => void;
  complain: (line: string) => void;
}

export function assetsOf({ siteFolder }: Context): ReadAsset {
  return (path) => readFile(join(siteFolder, path));
}

export function wholeNumber({ t }: Context, least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(t('wholeNumber', { least, most }));
    }
    return Number(text);
  };
}
