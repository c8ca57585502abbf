// @vitest-environment jsdom
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { drafts } from '../../src/game/subhunt/custom/drafts';
import { packMission } from '../../src/game/subhunt/custom/link/link';
import { TEST_MAP } from '../support/levels';
import { PLAYING, renderApp } from '../support/renderApp';

const TITLE = '<img src=x> {{name}} $t(back)';
const FLEET = 'submarine{ location=(20,20); } ship{ class=speedboat; location=(30,30); }';
const SOURCE = {
  text: `map="sea.png"; title="${TITLE}"; briefing="<b>Go</b>"; ${FLEET}`,
  map: TEST_MAP,
};
const listed = async () => (await drafts.list()).drafts;
const drop = (...files) => fireEvent.drop(window, { dataTransfer: { types: ['Files'], files } });

afterEach(async () => {
  await Promise.all((await listed()).map(({ id }) => drafts.delete(id)));
});

test('a shared link briefs in the author’s words, as text, and joins the list', async () => {
  renderApp(`#/briefing/custom?level=${await packMission(SOURCE)}`);
  expect(await screen.findByRole('heading', { name: TITLE })).toBeVisible();
  expect(screen.getByRole('main')).toHaveTextContent('<b>Go</b>');
  const [draft] = await listed();
  expect(screen.getByRole('link', { name: 'Start mission' })).toHaveAttribute(
    'href',
    expect.stringMatching(`^#/play/custom\\?.*&draft=${draft.id}$`),
  );
});

test('a link with a fault names its line, and adds nothing', async () => {
  const text = SOURCE.text.replace('speedboat', 'sloop');
  renderApp(`#/briefing/custom?level=${await packMission({ ...SOURCE, text })}`);
  expect(await screen.findByRole('alert')).toHaveTextContent(/line 1, column \d+.*'sloop'/);
  expect(await listed()).toEqual([]);
});

test('a level and then its map can be dropped, and the first drop says what is missing', async () => {
  renderApp('#/missions/custom');
  drop(new File([SOURCE.text], 'a.lvl'));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    "a.lvl: There is no map file 'sea.png'. Add the map too.",
  );
  drop(new File([TEST_MAP], 'sea.png'));
  await waitFor(() => expect(location.hash).toMatch(/^#\/editor\/\w+$/));
  expect(await listed()).toMatchObject([{ source: { text: SOURCE.text } }]);
});

test('a custom mission is listed under its own heading, and is deleted only after a question', async () => {
  await drafts.add(SOURCE);
  const { user } = renderApp('#/missions/custom');
  expect(screen.getByRole('heading', { name: 'Custom missions' })).toBeVisible();
  const card = await screen.findByRole('listitem', { name: TITLE });
  await user.click(within(card).getByRole('button', { name: 'Delete' }));
  expect(await listed()).toHaveLength(1);
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Delete' }));
  await waitFor(() => expect(card).not.toBeInTheDocument());
  expect(await listed()).toEqual([]);
});

test.each([
  ['&trial', 'To the editor', '#/editor/7'],
  ['', 'Missions', '#/missions/custom'],
])('a custom mission opened with "%s" is left for where it came from', (mark, name, link) => {
  renderApp(`#/play/custom?draft=7${mark}`, { state: { ...PLAYING, dialog: 'pause' } });
  expect(screen.getByRole('link', { name })).toHaveAttribute('href', link);
});
