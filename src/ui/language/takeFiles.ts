import type { i18n } from 'i18next';
import { shippedFiles } from '../../locales/i18n';
import { SOURCE_LANGUAGE } from '../../locales/strings';
import type { Finding } from '../../locales/tools/findings';
import { type Reading, readStrings } from '../../locales/tools/readStrings';
import { changeDraft, draftOf } from './draft';

const MAX_MEGABYTES = 1;
const BYTES_PER_MEGABYTE = 1024 * 1024;

const namespaces = (): string[] => Object.keys(shippedFiles(SOURCE_LANGUAGE));

/** Also under the names that browsers and editors make up, such as `ui (1).json` or `ui.pl.json.txt`. */
function namespaceOf(fileName: string): string | undefined {
  const words = fileName.toLowerCase().split(/[^a-z\d]+/);
  return namespaces().find((namespace) => words.includes(namespace.toLowerCase()));
}

async function read(dropped: File): Promise<Reading> {
  const file = dropped.name;
  if (dropped.size > MAX_MEGABYTES * BYTES_PER_MEGABYTE) {
    return { fault: { kind: 'tooLarge', file, detail: String(MAX_MEGABYTES) } };
  }
  const buffer = await dropped.arrayBuffer().catch(() => null);
  return buffer
    ? readStrings(file, new Uint8Array(buffer))
    : { fault: { kind: 'unreadable', file } };
}

function whyRefused(file: string, reading: Reading): Finding {
  const isUnknown = namespaceOf(file) === undefined;
  if ('fault' in reading && (!isUnknown || reading.fault.kind === 'unreadable')) {
    return reading.fault;
  }
  const detail = namespaces()
    .map((namespace) => `${namespace}.json`)
    .join(', ');
  return { kind: isUnknown ? 'unknownFile' : 'noStrings', file, detail };
}

/** Each good file replaces its namesake in the draft. A bad one is reported and changes nothing. */
export async function takeFiles(strings: i18n, dropped: File[]): Promise<void> {
  const readings = await Promise.all(dropped.map(read));
  const files = new Map(draftOf(strings).getState().files);
  const refusals: Finding[] = [];
  for (const [index, reading] of readings.entries()) {
    const { name } = dropped[index];
    const namespace = namespaceOf(name);
    if (namespace !== undefined && 'entries' in reading && reading.entries.length > 0) {
      files.set(namespace, reading);
    } else {
      refusals.push(whyRefused(name, reading));
    }
  }
  changeDraft(strings, { files, refusals });
}
