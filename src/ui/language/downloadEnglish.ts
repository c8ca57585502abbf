import { strToU8, zipSync } from 'fflate';
import { download } from '../../game/download';
import { shippedFiles } from '../../locales/i18n';
import { SOURCE_LANGUAGE } from '../../locales/strings';

export function downloadEnglish(): void {
  const files = Object.entries(shippedFiles(SOURCE_LANGUAGE)).map(([namespace, tree]) => [
    `${SOURCE_LANGUAGE}/${namespace}.json`,
    strToU8(`${JSON.stringify(tree, null, 2)}\n`),
  ]);
  const archive = new Uint8Array(zipSync(Object.fromEntries(files)));
  download(`subhunt-${SOURCE_LANGUAGE}.zip`, archive, 'application/zip');
}
