// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packChallenge, readChallenge } from '../../src/game/subhunt/patrol/contest/challenge';
import { PLAYING, renderApp } from '../support/renderApp';

const LINK = readFileSync('tests/fixtures/challenge-1.txt', 'utf8').trim();
const [BEST] = JSON.parse(readFileSync('tests/fixtures/backup-1.json', 'utf8')).bests;
const PLAY = '#/play/patrol?difficulty=medium&seed=7&set=eco&size=small';

/** It scores 5,000 + 2,000 + 1,250 + 2,250. */
const CONDUCT = {
  isWon: true,
  tons: 5000,
  hits: 8,
  misses: 2,
  seconds: 300,
  parSeconds: 300,
  secondsSeen: 30,
  civiliansSunk: 0,
};

async function open(hash, options = {}) {
  const app = renderApp(hash, options);
  await act(() => app.controller.library.opened);
  const keepBest = (score) => act(() => app.controller.library.offerBest({ ...BEST, score }));
  return { ...app, keepBest };
}

function finish({ store }, conduct = {}, withheld = null) {
  const outcome = conduct.isWon === false ? 'lost' : 'won';
  const figures = { seconds: 300, sunk: 7, enemiesLeft: 0, shotsFired: 10, hits: 8, feats: [] };
  const result = { outcome, cause: 'enemiesSunk', ...figures, conduct: { ...CONDUCT, ...conduct } };
  void act(() => store.setState({ ...PLAYING, result, award: { medals: [], withheld } }));
}

const startLink = () => screen.getByRole('link', { name: 'Start patrol' }).getAttribute('href');

test('the daily patrol is that of the UTC date, and an earlier day can be sailed', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-08T23:30:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  const { user } = await open('#/patrols');
  expect(screen.getByText('Sunday, March 8, 2026')).toBeVisible();
  expect(startLink()).toContain('seed=20260308&set=covert&size=medium');
  await user.click(screen.getByRole('radio', { name: /^Sat/ }));
  expect(startLink()).toContain('seed=20260307&set=leviathan');
});

test('a patrol is made by set, size and seed, and a wrong seed is named', async () => {
  const { user } = await open('#/patrols/own?set=covert&size=small&seed=1');
  await user.click(screen.getByRole('radio', { name: 'Eco Offense' }));
  const fleet = within(screen.getByRole('list', { name: 'The enemy' }));
  expect(await fleet.findByText(/× Trawler/, {}, { timeout: 20_000 })).toBeVisible();
  await user.type(screen.getByRole('textbox', { name: 'Seed' }), '2x');
  expect(screen.getByRole('alert')).toHaveTextContent('“12x” is not a seed.');
  await vi.waitFor(() => expect(startLink()).toContain('seed=12&set=eco&size=small'));
});

test('a win is itemised, and its link carries the score', async () => {
  const app = await open(PLAY);
  await app.keepBest(10_500);
  finish(app);
  expect(screen.getByRole('row', { name: 'Accuracy 8 of 10 hit +2,000' })).toBeVisible();
  expect(screen.getByRole('row', { name: 'Score 10,500' })).toBeVisible();
  expect(screen.getByText('That is your best on this patrol.')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Next patrol' }).getAttribute('href')).toContain(
    'set=eco&size=small',
  );

  await app.user.click(screen.getByRole('button', { name: 'Challenge a friend' }));
  await app.user.type(screen.getByRole('textbox', { name: /Your name/ }), 'Bo');
  const [, packed] = screen.getByRole('textbox', { name: 'Link to send' }).value.split('?to=');
  expect(readChallenge(packed)).toMatchObject({ name: 'Bo', score: 10_500, seed: 7 });
});

test('a win below the best is told the best', async () => {
  const app = await open(PLAY);
  await app.keepBest(9000);
  finish(app, { tons: 1000 });
  expect(screen.getByText('Your best here: 9,000')).toBeVisible();
});

test.each(['demo', 'godMode', 'borrowed', 'otherEdition'])(
  'a win by %s is not kept, and settles no challenge',
  async (withheld) => {
    const app = await open(`${PLAY}&challenge=${LINK}`);
    finish(app, {}, withheld);
    expect(screen.getByText(/is not kept|earns nothing/)).toBeVisible();
    expect(screen.queryByText(/Ada/)).toBeNull();
    expect(screen.queryByRole('button', { name: 'Send your answer' })).toBeNull();
  },
);

test.each([
  [{}, 'Challenge won! Ada scored 9,000: you are 1,500 ahead.'],
  [{ hits: 2, misses: 8 }, 'A dead heat: Ada scored 9,000 too.'],
  [{ civiliansSunk: 2 }, 'Ada keeps the lead with 9,000: you are 1,000 behind.'],
  [{ isWon: false, tons: 20_000 }, 'Ada keeps the lead with 9,000.'],
])('the verdict on %j', async (conduct, verdict) => {
  finish(await open(`${PLAY}&challenge=${LINK}`), conduct);
  expect(screen.getByText(verdict)).toBeVisible();
});

test.each(['<img src=x>', '$t(ui:back) {{score}}'])(
  'the challenger %s stays text, and sets the difficulty',
  async (name) => {
    await open(
      `#/patrols/challenge?to=${packChallenge({ ...readChallenge(LINK), difficulty: 'hard' }, name)}`,
    );
    expect(screen.getByText(`${name} dares you to beat`)).toBeVisible();
    expect(screen.getByRole('link', { name: 'Accept the challenge' }).getAttribute('href')).toMatch(
      /^#\/play\/patrol\?difficulty=hard&seed=7&set=eco&size=small&challenge=./,
    );
  },
);

test.each([
  [`#/patrols/challenge?to=${LINK.slice(0, 60)}`, 'cut short'],
  ['#/patrols/own?set=atlantis', "'set' cannot be 'atlantis'"],
])('%s names its fault', async (hash, cause) => {
  await open(hash);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
});

test('bests are listed, and belong to one player', async () => {
  const { keepBest, controller } = await open('#/patrols/bests');
  await keepBest(9000);
  expect(screen.getByRole('listitem')).toHaveTextContent(/9,000.*Seed 7 · Eco Offense/);
  expect(screen.getByRole('link', { name: 'Sail again' })).toHaveAttribute('href', PLAY);
  await act(() => controller.library.nameProfile('Bo'));
  expect(screen.queryByRole('listitem')).toBeNull();
});
