// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PLAYING, renderApp } from '../support/renderApp';

const BACKUP = readFileSync('tests/fixtures/backup-1.json', 'utf8');

async function withBackup(hash, language = 'en') {
  const app = renderApp(hash, { language });
  await act(async () => {
    await app.controller.library.opened;
    await app.controller.library.importFile('me.json', new TextEncoder().encode(BACKUP));
  });
  return app;
}

test('the title offers Continue, and Play leads to the first mission not yet won', async () => {
  await withBackup('#/');
  expect(screen.getByRole('link', { name: 'Continue The Narrows' }).getAttribute('href')).toMatch(
    /^#\/play\/covert-2\?.*&save=\w{16}$/,
  );
  expect(screen.getByRole('link', { name: 'Play' })).toHaveAttribute('href', '#/briefing/covert-2');
});

test.each([
  [{ mission: 'custom', title: { text: '<b>Raid</b>' } }, '<b>Raid</b>'],
  [{ mission: 'custom', title: { text: 'x'.repeat(99) } }, `${'x'.repeat(39)}…`],
  [{ mission: 'custom' }, 'Custom mission'],
  [{ mission: 'patrol', seed: 7, title: { key: 'covert-2.title' } }, 'The Narrows (patrol 7)'],
  [
    {
      mission: 'patrol',
      seed: 20260308,
      particulars: { set: 'covert', size: 'medium' },
      title: { text: 'Reef' },
    },
    'Reef (patrol of Mar 8)',
  ],
])('Continue and the saves name a save of %j', async (fields, name) => {
  const { controller, user } = renderApp('#/');
  await act(async () => {
    await controller.library.opened;
    await controller.library.addSave({ ...JSON.parse(BACKUP).saves[0], ...fields });
  });
  expect(screen.getByRole('link', { name: `Continue ${name}` })).toBeVisible();
  await user.click(screen.getByRole('link', { name: /^Save/ }));
  expect(await screen.findByRole('listitem')).toHaveTextContent(`${name}, `);
});

test('mission cards show best results and locks, and Esc goes up', async () => {
  const { user } = await withBackup('#/missions');
  expect(
    screen.getAllByRole('listitem').map((card) => /Best: Easy|Locked/.exec(card.textContent)?.[0]),
  ).toEqual(['Best: Easy', undefined, 'Locked']);
  await user.keyboard('{Escape}');
  expect(await screen.findByRole('heading', { name: 'Subhunt' })).toBeVisible();
});

test.each([
  ['en', 'Covert Operation 1 of 3 won', 'Eco Offense Locked', 'White Sound', 'Back'],
  [
    'de',
    'Verdeckte Operation 1 von 3 gewonnen',
    'Öko-Offensive Gesperrt',
    'Der Weiße Sund',
    'Zurück',
  ],
])(
  'in %s each set has a tab, and Back from a briefing returns to it',
  async (language, current, locked, title, back) => {
    const { user } = await withBackup('#/missions', language);
    expect(screen.getByRole('tab', { selected: true })).toHaveAccessibleName(current);
    await user.click(screen.getByRole('tab', { name: locked }));
    await user.click(await screen.findByRole('link', { name: new RegExp(title) }));
    await screen.findByRole('heading', { level: 1, name: title });
    await user.click(screen.getByRole('link', { name: back }));
    expect(await screen.findByRole('tab', { selected: true })).toHaveAccessibleName(locked);
  },
);

test.each([
  ['en', '2 of 77 earned.'],
  ['de', '2 von 77 verliehen.'],
])('the cabinet counts its medals in %s', async (language, tally) => {
  await withBackup('#/medals', language);
  expect(screen.getByText(tally)).toBeVisible();
  expect(screen.getAllByRole('listitem')).toHaveLength(77);
});

test('a save is deleted only after a question', async () => {
  const { user } = await withBackup('#/saves', 'de');
  await user.click(
    within(screen.getByRole('listitem', { name: 'Before the mines' })).getByRole('button', {
      name: 'Löschen',
    }),
  );
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Löschen' }));
  await expect.poll(() => screen.queryByRole('listitem', { name: 'Before the mines' })).toBeNull();
});

test('a bad file is named with its cause', async () => {
  const { user } = renderApp('#/saves');
  await user.upload(
    document.querySelector('input[type=file]'),
    new File(['{"for'], 'half.json', { type: 'application/json' }),
  );
  expect(
    await screen.findByText(/^half\.json, line 1, column 6: The file is not JSON/),
  ).toBeVisible();
});

test('a new player’s name stays text', async () => {
  const { user } = renderApp('#/profiles');
  await user.click(screen.getByRole('button', { name: 'New player' }));
  await user.keyboard('<b>Ada</b>{Enter}');
  expect(
    await screen.findByRole('listitem', { name: '<b>Ada</b>', current: true }),
  ).toHaveTextContent('<b>Ada</b>');
});

test('god mode says when the password is wrong, and closes when it is right', async () => {
  const { user, store } = renderApp('#/play/covert-1', {
    state: { ...PLAYING, dialog: 'godMode' },
  });
  await user.keyboard('wrong{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('That is not the password.');
  await user.clear(screen.getByRole('textbox', { name: 'Password' }));
  await user.keyboard('right{Enter}');
  expect(store.getState().dialog).toBe('pause');
});
