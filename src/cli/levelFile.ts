import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { inFile, InputError } from '../game/core/inputError';
import { findMission, MISSIONS, RAID_IDS } from '../game/missions';
import { type LoadedLevel, loadLevel } from '../game/subhunt/levels/loadLevel';
import { shippedFiles } from '../locales/i18n';
import { flatten, SOURCE_LANGUAGE } from '../locales/strings';
import type { Context } from './context';
import { readBytes } from './files';
import { findMap } from './findMap';

export function openLevel({ siteFolder }: Context, idOrFile: string): Promise<LoadedLevel> {
  const path = findMission(idOrFile) ? join(siteFolder, 'missions', `${idOrFile}.lvl`) : idOrFile;
  return inFile(idOrFile, () => {
    if (extname(path) === '' && !existsSync(path)) {
      const ids = [...MISSIONS.map(({ id }) => id), 'patrol', ...RAID_IDS];
      throw new InputError('unknownMission', { choices: ids.join(', ') });
    }
    return loadLevel(
      path,
      async (name) => readBytes(name === path ? path : await findMap(dirname(path), name)),
      flatten(shippedFiles(SOURCE_LANGUAGE).missions).map(({ key }) => key),
    );
  });
}
