import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkLocales } from '../../scripts/locales/checkLocales';

const ENGLISH = { play: 'Play', depth: 'Diving to {{metres}} m.', rack: '{{count}} left.' };
const GERMAN = { play: 'Los', depth: 'Auf {{metres, number}} m.', rack: 'Noch {{count}}.' };

/** Files are named from src/locales. An object is written as JSON, a key to a line. */
function check(files, languages: string[] = []) {
  const root = mkdtempSync(join(tmpdir(), 'locales-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries({ 'en/ui.json': ENGLISH, ...files })) {
    const path = join(root, 'src/locales', name);
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isRaw ? content : JSON.stringify(content, null, 2));
  }
  const { lines, hasFailed } = checkLocales(root, languages);
  return { hasFailed, lines: lines.map((line) => line.replace(/ +src\/locales\//, ' ')) };
}

test('gaps fail German', () => {
  expect(check({ 'de/ui.json': { play: ' ', rack: GERMAN.rack, old: 'Alt' } }, ['de'])).toEqual({
    hasFailed: true,
    lines: [
      'error de/ui.json, line 2: “play” is empty.',
      'error de/ui.json: “depth” is missing.',
      'error de/ui.json, line 4: “old” is unused: English has no such key.',
      'de: 33% translated (1 of 3)',
    ],
  });
});

test('gaps in another language are named and counted, and pass', () => {
  const files = { 'en/hud.json': { won: 'Won' }, 'pl/ui.json': { play: 'Graj', depth: null } };
  expect(check(files, ['pl'])).toEqual({
    hasFailed: false,
    lines: [
      'note pl/hud.json: The whole file is missing.',
      'note pl/ui.json, line 3: “depth” is empty.',
      'note pl/ui.json: “rack” is missing.',
      'pl: 25% translated (1 of 4)',
    ],
  });
});

test('a wrong placeholder fails any language', () => {
  expect(check({ 'pl/ui.json': { ...GERMAN, depth: 'Na {{metry}} m.' } }, ['pl'])).toEqual({
    hasFailed: true,
    lines: [
      'error pl/ui.json, line 3: “depth” lacks the placeholder {{metres}}.',
      'error pl/ui.json, line 3: “depth” has the placeholder {{metry}}, which the game does not fill.',
      'pl: 66% translated (2 of 3)',
    ],
  });
});

test('a counted string takes the plural forms of its language, and needs them all', () => {
  const { play, depth } = GERMAN;
  const forms = { rack_one: 'Jedna.', rack_few: '{{count}} sztuki.', rack_other: '{{count}} szt.' };
  expect(check({ 'pl/ui.json': { play, depth, ...forms, play_few: 'X' } }, ['pl']).lines).toEqual([
    expect.stringContaining('“play_few” is unused'),
    'note pl/ui.json, line 4: The plural form “rack_many” is missing.',
    'pl: 66% translated (2 of 3)',
  ]);
});

const WINDOWS_TEXT = `\ufeff${JSON.stringify(GERMAN, null, 2).replaceAll('\n', '\r\n')}`;

test.each(['utf8', 'utf16le'] as const)('a BOM and CRLF pass, in %s', (encoding) => {
  expect(check({ 'de/ui.json': Buffer.from(WINDOWS_TEXT, encoding) }, ['de'])).toEqual({
    hasFailed: false,
    lines: ['de: 100% translated (3 of 3)'],
  });
});

test.each([
  ['{\r\n"a": "b"\r\n"c": "d"}', 'line 3, column 1: A comma is missing'],
  ['{\n"a": "b",\n}', 'line 3, column 1: A key must come here'],
  ['{\n"a": „b“\n}', 'line 2, column 6: Keys and texts go in straight double quotes'],
  ['{\n"a": "b\n}', 'line 2, column 6: This text has no closing quote'],
  ['{\n"a": "b"', 'line 2, column 9: A closing curly bracket is missing'],
  ['{\n// note\n}', 'line 2, column 1: JSON allows no comments'],
  ['{\n"a": "b",\n"a": "c"}', 'line 3, column 1: “a” is given twice'],
  ['{\n"a": 5}', 'line 2, column 6: “a” must be a text'],
  ['[]', 'line 1, column 1: The file must begin with a curly bracket'],
  [Buffer.from('{\n"a": "Zurück"}', 'latin1'), 'line 2: A letter here cannot be read'],
])('a broken file is named with its line and cause: %j', (content, message) => {
  expect(check({ 'pl/ui.json': content }, ['pl'])).toEqual({
    hasFailed: true,
    lines: [expect.stringContaining(`error pl/ui.json, ${message}`), 'pl: 0% translated (0 of 3)'],
  });
});

test.each([
  ['polish/ui.json', 'polish', 'must be a language code'],
  ['pl/menus.json', 'pl', 'no file of this name. It has: ui.json.'],
  ['pl/ui.json', 'fr', 'no such folder'],
])('%s, checked as %s, fails', (file, language, message) => {
  const { hasFailed, lines } = check({ [file]: GERMAN }, [language]);
  const lastFinding = lines.findLast((line) => /^(error|note)/.test(line));
  expect([hasFailed, lastFinding]).toEqual([true, expect.stringContaining(message)]);
});

test('keys are followed through templates, tables and nesting, and the rest are unused', () => {
  const compilerOptions = {
    strict: true,
    module: 'preserve',
    types: [],
    lib: ['es2023'],
    paths: { i18next: [resolve('node_modules/i18next/index.d.ts')] },
  };
  const files = {
    '../../tsconfig.json': { compilerOptions },
    'en/ui.json': {
      level: { easy: 'Easy', hard: 'Hard', brutal: 'Brutal' },
      hit: '$t(names:ship.{{ship}}) hit!',
      steer: 'Steer with {{keys.rudder}}.',
      rack_one: 'One',
      rack_other: '{{count}}',
      forgotten: 'Forgotten',
    },
    'en/names.json': { ship: { tug: 'Tug' }, boat: 'Boat', hit: 'Hit' },
    '../game.ts': `
      import type { ParseKeys, TFunction } from 'i18next';
      import type names from './locales/en/names.json';
      import type ui from './locales/en/ui.json';
      declare module 'i18next' {
        interface CustomTypeOptions {
          defaultNS: 'ui';
          resources: { names: typeof names; ui: typeof ui };
        }
      }
      declare const t: TFunction<'ui'>;
      declare const level: 'easy' | 'hard';
      const lines: ParseKeys<'ui'>[] = ['hit', 'steer'];
      lines.map((line) => t(line));
      t(\`level.\${level}\`);
      t('rack', { count: 2 });
      t('boat', { ns: 'names' });`,
  };
  const { hasFailed, lines } = check(files, ['en']);
  expect(hasFailed).toBe(true);
  expect(lines.slice(0, -1)).toEqual([
    expect.stringContaining('“steer” has the placeholder {{keys.rudder}}'),
    'error en/names.json, line 6: “hit” is unused: no code asks for it.',
    'error en/ui.json, line 5: “level.brutal” is unused: no code asks for it.',
    'error en/ui.json, line 11: “forgotten” is unused: no code asks for it.',
  ]);
});
