// @vitest-environment jsdom
import { fireEvent, screen, within } from '@testing-library/react';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import english from '../../src/locales/en/ui.json';
import { renderApp } from '../support/renderApp';

async function open(language = 'en') {
  const app = renderApp('#/language', { language });
  const code = await screen.findByRole('textbox', {}, { timeout: 20_000 });
  return { ...app, code };
}

const fileOf = (name, content) =>
  new File([typeof content === 'string' ? content : JSON.stringify(content, null, 2)], name);

const drop = (...files) => fireEvent.drop(window, { dataTransfer: { types: ['Files'], files } });
const link = (name) => screen.findByRole('link', { name });

describe.each([
  {
    language: 'en',
    title: 'Language and translation',
    label: 'Language code',
    download: 'Download English files',
    remove: 'Remove my files',
    back: 'Back',
    broken: 'ui.json, line 3, column 1: A comma is missing',
  },
  {
    language: 'de',
    title: 'Sprache und Übersetzung',
    label: 'Sprachcode',
    download: 'Englische Dateien herunterladen',
    remove: 'Meine Dateien entfernen',
    back: 'Zurück',
    broken: 'ui.json, Zeile 3, Spalte 1: Vor dieser Stelle fehlt ein Komma',
  },
])('in $language', ({ language, title, label, download, remove, back, broken }) => {
  test('the English files come as one archive', async () => {
    const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:english');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    onTestFinished(() => void vi.restoreAllMocks());
    const { user } = await open(language);
    expect(screen.getByRole('heading', { name: title })).toBeVisible();
    await user.click(screen.getByRole('button', { name: download }));
    const archive = createObjectURL.mock.calls[0][0] as Blob;
    const files = unzipSync(new Uint8Array(await archive.arrayBuffer()));
    expect(JSON.parse(strFromU8(files['en/ui.json']))).toEqual(english);
  });

  test('files wait for their code, show at once, and can be removed', async () => {
    const { user } = await open(language);
    drop(fileOf('UI (1).json', '\ufeff{\r\n"back": "Назад"\r\n}'));
    await screen.findByRole('status');
    await user.type(screen.getByRole('textbox', { name: label }), 'uk_ua');
    await link('Назад');
    expect(document.documentElement.lang).toBe('uk-UA');
    await user.click(screen.getByRole('button', { name: 'Remove my files' }));
    await link(back);
    expect(screen.queryByRole('button', { name: remove })).toBeNull();
  });

  test('a broken file is named with its line and cause, and the last good one stays', async () => {
    const { user, code } = await open(language);
    await user.type(code, language);
    drop(fileOf('ui.json', { back: 'Retour' }));
    await link('Retour');
    drop(fileOf('ui.json', '{\n"back": "A"\n"play": "B"}'));
    expect(await screen.findByRole('alert')).toHaveTextContent(broken);
    await link('Retour');
    expect(screen.getByRole('button', { name: remove })).toBeVisible();
  });
});

test('picked files get the findings of the check, and a faulty string is left to English', async () => {
  const { user, code } = await open();
  await user.type(code, 'pl');
  const picker = document.querySelector('input[type=file]') as HTMLInputElement;
  await user.upload(picker, fileOf('ui.json', { back: '$t(play)', play: '$t(back)', retry: '' }));
  const report = await screen.findByRole('region', { name: 'Your translation' });
  expect(within(report).getByRole('status')).toHaveTextContent(/^polski: 0% translated/);
  expect(report).toHaveTextContent('ui.json, line 2: “back” has the placeholder $t(play)');
  expect(report).toHaveTextContent('ui.json, line 4: “retry” is empty.');
  await link('Back');
});

test('dropped text stays text', async () => {
  const { user, code } = await open();
  await user.type(code, 'pl');
  drop(fileOf('ui.json', '{"back": "<img src=x>", "__proto__": {"isSpoilt": "yes"}}'));
  await link('<img src=x>');
  expect(screen.queryByRole('img')).toBeNull();
  expect({}).not.toHaveProperty('isSpoilt');
});

test.each([
  ['holiday.png', 'PNG', 'holiday.png: The game has no file of this name. It has: causes.json'],
  ['ui.json', '', 'ui.json: There are no texts in this file.'],
  ['ui.json', ' '.repeat(2 ** 20 + 1), 'ui.json: The file is larger than the limit of 1 MB.'],
  ['ui.json', '{"a":'.repeat(50_000), 'must be a text in double quotes'],
])('%s is refused with its cause (%#)', async (name, content, message) => {
  await open();
  drop(fileOf(name, content));
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

test('a word in place of a code is explained', async () => {
  const { user, code } = await open();
  await user.type(code, 'Polish{Tab}');
  expect(code).toHaveAccessibleDescription(/“Polish” is not a language code/);
});

test('the test languages switch at once, and are not stored', async () => {
  const { user, controller } = await open();
  await user.click(screen.getByRole('radio', { name: /^Long text/ }));
  await link('[Báááçk]');
  await user.click(screen.getAllByRole('radio').at(-1) as HTMLElement);
  await link('ui:back');
  expect(controller.changeSettings).not.toHaveBeenCalled();
});
