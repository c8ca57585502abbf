import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { inFile, InputError } from '../game/core/inputError';
import { findMission, MISSIONS, RAID_IDS } from '../game/missions';
import { type Asked, readRecipe } from '../game/patrolTerms';
import { type LoadedLevel, loadLevel } from '../game/subhunt/levels/loadLevel';
import { loadPatrol } from '../game/subhunt/patrol/loadPatrol';
import { shippedFiles } from '../locales/i18n';
import { flatten, SOURCE_LANGUAGE } from '../locales/strings';
import type { Context } from './context';
import { readBytes } from './files';
import { findMap } from './findMap';

export function openLevel(
  { siteFolder }: Context,
  idOrFile: string,
  patrol: Asked = { seed: 1 },
): Promise<LoadedLevel> {
  if (idOrFile === 'patrol') {
    return loadPatrol(readRecipe(patrol));
  }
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
