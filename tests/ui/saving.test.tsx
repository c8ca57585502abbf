// @vitest-environment jsdom
import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PLAYING, renderApp } from '../support/renderApp';

const LOST = {
  outcome: 'lost',
  cause: 'noAir',
  seconds: 61,
  sunk: 1,
  enemiesLeft: 2,
  shotsFired: 2,
  hits: 1,
};
const SAVE = {
  id: 'mine',
  kind: 'named',
  name: 'Lantern Bay',
  runId: 'run',
  mission: 'covert-1',
  difficulty: 'hard',
  seed: 9,
};
const PAUSED = { ...PLAYING, dialog: 'pause' };

/** Each save is given by how it differs from `SAVE`, the newest first. */
async function withSaves(hash, saves, options = {}) {
  const app = renderApp(hash, options);
  await act(() => app.controller.library.opened);
  const { library } = app.store.getState();
  const whole = saves.map((save) => ({ ...SAVE, profileId: library.profile.id, ...save }));
  act(() => app.store.setState({ library: { ...library, saves: whole } }));
  return app;
}

const OTHERS = [
  { id: 'auto', kind: 'auto' },
  { id: 'elsewhere', mission: 'eco-1' },
  { id: 'borrowed', profileId: 'friend' },
];

test.each([
  ['the pause menu', 'en', 'Load last save', PAUSED],
  ['a defeat', 'de', 'Letzten Spielstand laden', { ...PLAYING, result: LOST }],
])('%s loads the last save, again and again', async (_, language, name, state) => {
  const saves = [...OTHERS, { kind: 'quick' }, { id: 'older' }];
  const { user, controller } = await withSaves('#/play/covert-1', saves, { state, language });
  const request = { mission: 'covert-1', difficulty: 'hard', seed: 9, isDemo: false };
  for (let round = 0; round < 2; round++) {
    controller.start.mockClear();
    await user.click(screen.getByRole('button', { name }));
    await expect
      .poll(() => controller.start.mock.calls)
      .toEqual([[{ ...request, saveId: 'mine' }]]);
  }
});

test.each([
  ['with no save of the player’s own', '#/play/covert-1', OTHERS, PAUSED],
  ['in the demo', '#/demo/covert-1', [{}], PAUSED],
  ['after a win', '#/play/covert-1', [{}], { ...PLAYING, result: { ...LOST, outcome: 'won' } }],
])('there is nothing to load %s', async (_, hash, saves, state) => {
  await withSaves(hash, saves, { state });
  expect(screen.queryByRole('button', { name: 'Load last save' })).toBeNull();
});

test.each([
  ['done', 'Saved as “Lantern Bay”.'],
  ['unstored', 'The browser would not store the save.'],
])('the pause menu reports a save that is %s, until the game goes on', async (outcome, words) => {
  const { user, controller } = await withSaves('#/play/covert-1', [], { state: PAUSED });
  const status = () => within(screen.getByRole('dialog')).getByRole('status');
  controller.save.mockResolvedValue(outcome);
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent(words);
  await user.keyboard('{Escape}');
  act(() => controller.showDialog('pause'));
  expect(status()).toBeEmptyDOMElement();
});

test('a save of the same name is replaced only after a question', async () => {
  const state = { ...PLAYING, dialog: 'save' };
  const { user, controller } = await withSaves('#/play/covert-1', [{}], { state });
  await user.keyboard('{Enter}');
  expect(screen.getByRole('dialog', { name: 'Replace the save?' })).toBeVisible();
  await waitFor(() => expect(screen.getByRole('button', { name: 'Replace' })).toHaveFocus());
  await user.keyboard('{Escape}');
  expect(controller.save).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'OK' }));
  await user.click(screen.getByRole('button', { name: 'Replace' }));
  expect(controller.save).toHaveBeenCalledExactlyOnceWith('Lantern Bay');
  expect(screen.getByRole('dialog', { name: 'Paused' })).toHaveTextContent('Saved as');
});

test.each([
  ['an interrupted mission', [{ kind: 'auto' }], 'Continue Lantern Bay'],
  ['one saved by name and left', [{}, { kind: 'auto' }], 'Continue Lantern Bay'],
  ['a save of a run that has ended', [{}], 'Play'],
])('with %s, Enter on the title is right', async (_, saves, name) => {
  await withSaves('#/', saves);
  expect(screen.getByRole('link', { name })).toHaveFocus();
  expect(screen.getByRole('link', { name })).toHaveClass('main');
});
