import { strToU8, zipSync } from 'fflate';
import { shippedFiles } from '../../locales/i18n';
import { SOURCE_LANGUAGE } from '../../locales/strings';

/** Long enough for the browser to have begun the download. */
const KEEP_LINK_MILLISECONDS = 60_000;

export function downloadEnglish(): void {
  const files = Object.entries(shippedFiles(SOURCE_LANGUAGE)).map(([namespace, tree]) => [
    `${SOURCE_LANGUAGE}/${namespace}.json`,
    strToU8(`${JSON.stringify(tree, null, 2)}\n`),
  ]);
  const archive = new Uint8Array(zipSync(Object.fromEntries(files)));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([archive], { type: 'application/zip' }));
  link.download = `subhunt-${SOURCE_LANGUAGE}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MILLISECONDS);
}
