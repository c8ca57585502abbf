// Two languages made from English, for finding where a string is and whether it has room.
import { flatten, type LanguageFiles, PLACEHOLDER, withoutPluralSuffix } from './strings';

/** Each is a valid language tag, so that `Intl` and `<html lang>` take it for English. */
export const TEST_LANGUAGES = { pseudo: 'en-XA', keys: 'en-x-keys' } as const;

const EXTRA_LENGTH_SHARE = 0.8;
const END_MARKS = ['[', ']'];
const PLAIN = 'aceginorstuyzACEGINORSTUYZ';
const ACCENTED = 'áçéğíñöřšţüýžÅÇÉĞÎÑÖŘŠŢÜÝŽ';
const VOWEL = /[aeiouy]/gi;

function withAccents(words: string): string {
  return words.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
}

/** The extra length goes into the vowels, so words grow as well as lines, and stay readable. */
export function pseudoTranslate(text: string): string {
  const words = text.replace(PLACEHOLDER, '');
  let lettersLeft = Math.max(0, Math.ceil(words.length * EXTRA_LENGTH_SHARE) - END_MARKS.length);
  let vowelsLeft = words.match(VOWEL)?.length ?? 0;
  const stretch = (vowel: string): string => {
    const extra = Math.ceil(lettersLeft / vowelsLeft);
    lettersLeft -= extra;
    vowelsLeft--;
    return vowel.repeat(1 + extra);
  };
  const parts = text
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 === 1 ? part : withAccents(part.replace(VOWEL, stretch))));
  const [opening, closing] = END_MARKS;
  return opening + parts.join('') + '~'.repeat(lettersLeft) + closing;
}

/** The console's labels are too small to carry their file's name too. */
function nameOfKey(namespace: string, key: string): string {
  const name = withoutPluralSuffix(key);
  return namespace === 'panel' ? name : `${namespace}:${name}`;
}

function rewrite(
  files: LanguageFiles,
  textFor: (entry: { namespace: string; key: string; text: string }) => string,
): LanguageFiles {
  const rewritten = Object.entries(files).map(([namespace, tree]) => {
    const entries = flatten(tree).map(({ key, text }) => [key, textFor({ namespace, key, text })]);
    return [namespace, Object.fromEntries(entries)];
  });
  return Object.fromEntries(rewritten);
}

export function makeTestLanguages(english: LanguageFiles): Record<string, LanguageFiles> {
  return {
    [TEST_LANGUAGES.pseudo]: rewrite(english, ({ text }) => pseudoTranslate(text)),
    [TEST_LANGUAGES.keys]: rewrite(english, ({ namespace, key }) => nameOfKey(namespace, key)),
  };
}

export function isTestLanguage(language: string): boolean {
  return Object.values<string>(TEST_LANGUAGES).includes(language);
}
