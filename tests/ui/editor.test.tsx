// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { drafts } from '../../src/game/subhunt/custom/drafts';
import { seaWith, TEXT } from '../game/subhunt/editor/bench';
import { renderApp } from '../support/renderApp';

async function openEditor(text: string, language = 'en') {
  const { user } = renderApp('#/missions/custom', { language });
  const { id } = await drafts.add({ text, map: seaWith() });
  location.hash = `#/editor/${id}`;
  const field = await screen.findByLabelText<HTMLTextAreaElement>(/Level text|Leveltext/);
  const stored = async () => (await drafts.open(id)).source.text;
  const putCaret = (offset: number) => user.pointer({ keys: '[MouseLeft]', target: field, offset });
  return { user, field, stored, putCaret };
}

const verdict = () => screen.getByRole('status', { name: /Check of the level|Prüfung/ });
const properties = () => within(screen.getByRole('region', { name: 'Properties' }));

test('a ship is placed, named and undone with the keyboard, and line ends stay as they were', async () => {
  const text = TEXT.replaceAll('\n', '\r\n');
  const { user, stored } = await openEditor(text);
  await user.click(screen.getByText('Whale'));
  await user.keyboard('{Tab}{Tab}{ArrowDown}{Enter}');
  await user.type(properties().getByLabelText('Name'), '<b> B');
  const whale = 'ship{ class=whale; location=(50,41); name="<b> B"; }\r\n';
  expect(await stored()).toBe(text + whale);
  expect(document.querySelector('.editor b')).toBeNull();
  await user.keyboard('{Control>}zz{/Control}');
  expect(await stored()).toBe(text);
});

test('the caret selects a block, its form edits it, and the list marks its line', async () => {
  const { user, field, putCaret } = await openEditor(`${TEXT}// form`);
  await putCaret(TEXT.indexOf('destroyer'));
  await user.type(properties().getByLabelText('Top speed (kn)'), '500{Enter}');
  await user.click(properties().getByLabelText('Easy'));
  expect(field.value).toContain('(20,30); maxspeed=120; difficulty=medium,hard; }');
  expect(verdict()).toHaveTextContent("There is no enemy ship to sink on 'easy'");

  await user.click(screen.getByText('Objects'));
  await user.keyboard('{Tab}{ArrowUp}');
  expect(properties().getByRole('heading')).toHaveTextContent('Submarine');
  expect(document.querySelector('.line[data-selected]')).toHaveTextContent('submarine{');
});

test('the selection can be deleted from the chart, and Play never takes the focus from the text', async () => {
  const { user, field, putCaret } = await openEditor(`${TEXT}// chart`);
  await putCaret(TEXT.indexOf('destroyer'));
  await user.keyboard('x{Backspace}');
  expect(field).toHaveFocus();
  const [onChart] = screen.getAllByRole('button', { name: 'Delete' });
  await user.click(onChart);
  expect(field.value).not.toContain('destroyer');
});

test('a broken text opens, shows its fault in place, and is kept while it is mended', async () => {
  const broken = TEXT.replace('destroyer', 'destoyer');
  const { user, field, stored } = await openEditor(broken, 'de');
  expect(verdict()).toHaveTextContent(/Zeile 3, Spalte 13: .*destoyer.*destroyer/);
  expect(document.querySelector('mark')).toHaveTextContent('destoyer');
  await user.click(within(verdict()).getByRole('button', { name: 'Zeigen' }));
  expect(field).toHaveFocus();
  await user.keyboard('{Delete>4/}des');
  expect(await stored()).toContain('class=desoyer');
  await user.keyboard('tr');
  expect(verdict()).toHaveTextContent('Spielbereit');
});

test('the mission form sets the weather, and refuses too large a map by name', async () => {
  const { user, field } = await openEditor(`${TEXT}// mission`);
  await user.click(screen.getByText('Mission'));
  await user.click(screen.getByLabelText('Weather'));
  await user.click(screen.getByRole('option', { name: 'Fog' }));
  expect(field.value).toContain('map="sea.pcx";\nweather=fog;\n');
  await user.type(screen.getByLabelText('Width in tiles'), '00{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('the limit is 2048 by 2048');
  expect(screen.getByLabelText('Width in tiles')).toHaveValue('100');
});
