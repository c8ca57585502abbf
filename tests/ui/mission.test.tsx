// @vitest-environment jsdom
import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../src/game/core/inputError';
import { PLAYING, renderApp } from '../support/renderApp';

const play = (state = {}, { mission = 'covert-1', language = 'en' } = {}) =>
  renderApp(`#/play/${mission}?difficulty=hard&seed=7`, {
    state: { ...PLAYING, ...state },
    language,
  });
const RESULT = {
  outcome: 'won',
  cause: 'enemiesSunk',
  seconds: 204.6,
  sunk: 5,
  enemiesLeft: 0,
  shotsFired: 9,
  hits: 7,
};

test('a link starts its mission, and a demo link the autopilot with the command’s defaults', () => {
  expect(play().controller.start).toHaveBeenCalledExactlyOnceWith({
    mission: 'covert-1',
    difficulty: 'hard',
    seed: 7,
    isDemo: false,
  });
  expect(renderApp('#/demo/covert-3').controller.start).toHaveBeenCalledWith({
    mission: 'covert-3',
    difficulty: 'medium',
    seed: 1,
    isDemo: true,
  });
});

test.each([
  ['en', ['Fuel', 'Battery', 'Air']],
  ['de', ['Treibstoff', 'Batterie', 'Luft']],
])('the meters follow the store, in %s', (language, names) => {
  const { store } = play({}, { language });
  act(() => store.setState({ resources: { fuel: 80, battery: 45, air: 12 } }));
  expect(
    names.map((name) => screen.getByRole('meter', { name }).getAttribute('aria-valuenow')),
  ).toEqual(['80', '45', '12']);
});

test.each([
  ['en', 'Destroyer hit!Mine ahead! Turn away, or dive with C.'],
  ['de', 'Zerstörer getroffen!Mine voraus! Abdrehen oder mit C tauchen.'],
])(
  'the HUD is a live region that names keys, in %s, and is still heard when hidden',
  (language, text) => {
    const hudLines = [
      { id: 1, key: 'hit', values: { target: 'destroyer' }, tone: 'good' },
      { id: 2, key: 'warning.mineAhead', tone: 'danger' },
    ];
    play({ hudLines, isHudShown: false }, { language });
    expect(screen.getByRole('log')).toHaveAttribute('aria-live', 'polite');
    expect(screen.getByRole('log')).toHaveTextContent(text);
  },
);

test('the button under the pointer is named, with its key', () => {
  play({ hovered: 'dive' });
  expect(screen.getByRole('tooltip')).toHaveTextContent('Dive C');
});

test('the pause menu opens the settings, and Esc goes up one level at a time', async () => {
  const { user, store } = play({ dialog: 'pause' });
  await user.click(
    within(screen.getByRole('dialog', { name: 'Paused' })).getByRole('button', {
      name: 'Settings',
    }),
  );
  expect(screen.getByRole('slider', { name: 'Game speed' })).toBeInTheDocument();
  await user.keyboard('{Escape}');
  expect(store.getState().dialog).toBe('pause');
  await user.keyboard('{Escape}');
  expect(store.getState().dialog).toBeNull();
});

test('a win shows its figures and leads to the next mission', () => {
  play({ result: RESULT });
  expect(screen.getByRole('dialog', { name: 'Mission accomplished' })).toHaveTextContent(
    /03:24.*5 of 5.*7 of 9/,
  );
  expect(screen.getByRole('link', { name: 'Next mission' })).toHaveAttribute(
    'href',
    '#/briefing/covert-2',
  );
});

test('the last mission of a set says so, and leads to the next set', () => {
  play({ result: RESULT }, { mission: 'covert-3' });
  expect(screen.getByRole('dialog')).toHaveTextContent('That completes Covert Operation.');
  expect(screen.getByRole('link', { name: 'Next mission' })).toHaveAttribute(
    'href',
    '#/briefing/nemesis-1',
  );
});

test('the last mission has no next one', () => {
  play({ result: RESULT }, { mission: 'leviathan-3' });
  expect(screen.getByRole('dialog')).toHaveTextContent('That completes Leviathan, and the whole');
  expect(screen.queryByRole('link', { name: 'Next mission' })).toBeNull();
});

test('a loss says why, a stray Space does not skip it, and Retry starts the same run again', async () => {
  const { user, controller } = play({
    result: { ...RESULT, outcome: 'lost', cause: 'noAir', enemiesLeft: 2 },
  });
  for (const type of ['keyDown', 'keyUp']) {
    fireEvent[type](document.activeElement, { code: 'Space', key: ' ' });
  }
  expect(screen.getByRole('dialog', { name: 'Mission failed' })).toHaveTextContent(
    'The crew ran out of air.',
  );
  expect(screen.queryByRole('link', { name: 'Next mission' })).toBeNull();
  expect(controller.start).toHaveBeenCalledOnce();
  await user.click(screen.getByRole('button', { name: 'Retry' }));
  expect(controller.start).toHaveBeenLastCalledWith({
    mission: 'covert-1',
    difficulty: 'hard',
    seed: 7,
    isDemo: false,
  });
});

test('a failed load names the file', () => {
  const failure = Object.assign(new InputError('unreadable', { reason: 'HTTP 404' }), {
    file: 'missions/covert-1.png',
  });
  play({ phase: 'failed', failure });
  expect(screen.getByRole('alert')).toHaveTextContent(
    'missions/covert-1.png: The file could not be read (HTTP 404).',
  );
});

test('a load that stands still offers Retry, and one that creeps on does not', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { store } = play({ phase: 'loading', loaded: 0 });
  const pass = (seconds) => act(() => void vi.advanceTimersByTime(1000 * seconds));
  pass(15);
  act(() => store.setState({ loaded: 0.1 }));
  pass(15);
  expect(screen.queryByRole('alert')).toBeNull();
  pass(10);
  expect(screen.getByRole('alert')).toHaveTextContent('taking longer than usual');
  expect(screen.getByRole('button', { name: 'Retry' })).toBeVisible();
});

test('a hint names the player’s keys, and can be turned off', async () => {
  const { user } = play({ hint: { key: 'hint.throttle', box: null } });
  expect(screen.getByRole('complementary', { name: 'Hint' })).toHaveTextContent(
    'F speeds up and V slows down.',
  );
  await user.click(screen.getByRole('button', { name: 'No more hints' }));
  expect(screen.queryByRole('complementary')).toBeNull();
});
