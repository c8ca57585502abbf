// Reads what teams hand in: files, and links as they come out of a mail or a chat.
import { formatOf, readJson } from '../../../core/envelope';
import { InputError } from '../../../core/inputError';
import { unpack } from '../../../core/packed';
import { checkSize, decodeText, MAX_FILE_MEGABYTES } from '../../../core/text';
import { openPlan, type Plan } from '../../plan/plan';
import { openReport, type OwnRun, REPORT_FORMAT } from '../report';

/** A mail program breaks the link of the longest plan into fewer lines than this. */
const MOST_LINES_OF_A_LINK = 300;

/** A file's name, or a link's place among those that were pasted. */
export type Source = { file: string } | { link: number };

type Contents = { plan: Plan; run?: OwnRun } | { error: unknown };
export type Submission = Contents & { source: Source };

function attempt(read: () => unknown): Contents {
  try {
    const data = read();
    return formatOf(data) === REPORT_FORMAT ? openReport(data) : { plan: openPlan(data) };
  } catch (error) {
    return { error };
  }
}

/** Each link with the words after it, which may be the rest of it. */
function linksIn(text: string): string[][] {
  const links: string[][] = [];
  for (const word of text.replace(/https?:\/\//gi, ' $&').split(/[\s<>"]+/)) {
    const link = links.at(-1);
    const isFirstRoute = word.includes('#/') && link?.length === 1 && !link[0].includes('#');
    if (word.includes('://') || (word.includes('#/') && !isFirstRoute)) {
      links.push([word]);
    } else {
      link?.push(word);
    }
  }
  return links;
}

function isCutShort(contents: Contents): boolean {
  return (
    'error' in contents &&
    contents.error instanceof InputError &&
    contents.error.problem === 'brokenLink'
  );
}

/** Takes more and more of the words, until the link is whole. */
function readLink(words: string[]): Contents {
  let contents: Contents = { error: new InputError('noPlanInLink') };
  let link = '';
  let tried = '';
  for (const word of words.slice(0, MOST_LINES_OF_A_LINK)) {
    link += word;
    // A mail filter puts the address inside its own, with these signs escaped.
    const packed = /(?:[?&;]|%3F|%26)(?:plan|result)(?:=|%3D)([\w-]+)/i.exec(link)?.[1];
    if (packed !== undefined && packed !== tried) {
      tried = packed;
      contents = attempt(() => unpack(packed));
      if (!isCutShort(contents)) {
        break;
      }
    }
  }
  return contents;
}

export function readLinks(text: string): Submission[] {
  return linksIn(text).map((words, index) => ({ source: { link: index + 1 }, ...readLink(words) }));
}

/** A plan, a result, or a text that holds their links. */
export async function readFile(file: File): Promise<Submission[]> {
  const source = { file: file.name };
  try {
    checkSize(file.size, MAX_FILE_MEGABYTES);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decodeText(bytes);
    const links = text.trimStart().startsWith('{') ? [] : readLinks(text);
    return links.some((link) => 'plan' in link)
      ? links.map((link) => ({ ...link, source }))
      : [{ source, ...attempt(() => readJson(bytes)) }];
  } catch (error) {
    return [{ source, error }];
  }
}
