import { PLACEHOLDER } from '../strings';

export const COUNT = '{{count}}';

/** Without spaces and formats, which are the translator's choice: `{{metres, number}}` is `{{metres}}`. */
export function placeholdersOf(text: string): string[] {
  const written = text.match(PLACEHOLDER) ?? [];
  const bare = written.map((one) => one.replace(/,[^{}]*(?=\}\}$)/, '').replace(/\s/g, ''));
  return [...new Set(bare)];
}
