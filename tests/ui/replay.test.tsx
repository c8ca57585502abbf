// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { setBookmark } from '../../src/game/replays/bookmark';
import { PLAYING, renderApp } from '../support/renderApp';

const KEPT = JSON.parse(readFileSync('tests/fixtures/replay-1.json', 'utf8'));
const RECORDING = JSON.parse(KEPT.text);
const { id, kind } = RECORDING.tracks[0];
const EVENTS = [
  { tick: 240, type: 'launched', x: 0, y: 0, weapon: 'dumb' },
  { tick: 360, type: 'missed', x: 0, y: 0, weapon: 'dumb', why: 'astern', id },
];
const textWith = (change) => JSON.stringify({ ...RECORDING, events: EVENTS, ...change });
const ENDED = {
  ...PLAYING,
  result: { ...RECORDING.tally, outcome: 'lost', cause: 'shell', seconds: 20, feats: [] },
  replay: { ...KEPT, outcome: 'lost', text: textWith({}) },
};

const drop = (text) =>
  fireEvent.drop(window, {
    dataTransfer: { types: ['Files'], files: [new File([text], 'run.json')] },
  });

beforeEach(() => setBookmark(null));

test('the result plays at once, keeps the focus on its own button, and says why a shot missed', async () => {
  const { user } = renderApp('#/play/covert-1', { state: ENDED });
  const moment = await screen.findByRole('slider', { name: 'Moment of the run' });
  expect(screen.getByRole('button', { name: 'Pause' })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Retry' })).toHaveFocus();
  const miss = screen.getByRole('button', { name: /missed/ });
  expect(miss.textContent.toLowerCase().replace(' boat', 'boat')).toContain(
    `(${kind}): astern lead more.`,
  );
  await user.click(miss);
  expect(moment).toHaveAttribute('aria-valuetext', '00:12');
  expect(screen.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('an event is watched from just before, and Back finds the chart at what was last seen', async () => {
  const { user, controller, store } = renderApp('#/play/covert-1', { state: ENDED });
  await user.click(await screen.findByRole('button', { name: /missed/ }));
  controller.start.mockImplementation(({ watch }) =>
    store.setState(watch ? { result: null, watchedSeconds: watch.seconds } : ENDED),
  );
  await user.click(screen.getByRole('button', { name: 'Watch this moment' }));
  await user.click(await screen.findByRole('button', { name: 'Pause' }));
  expect(controller.start).toHaveBeenLastCalledWith(
    expect.objectContaining({ isDemo: true, watch: expect.objectContaining({ seconds: 7 }) }),
  );
  expect(store.getState().dialog).toBe('pause');
  act(() => store.setState({ watchedSeconds: 9 }));
  await user.click(screen.getByRole('button', { name: 'Back to the chart' }));
  expect(await screen.findByRole('slider')).toHaveAttribute('aria-valuetext', '00:09');
  expect(location.hash).toBe('#/play/covert-1');
});

test('a dropped recording from other rules opens on the chart, says so, and its words stay text', async () => {
  renderApp('#/replays', { language: 'de' });
  const tracks = RECORDING.tracks.map((track) => ({ ...track, kind: '<b>$t(one)</b>' }));
  drop(textWith({ rules: 99, title: '<i>Mine</i>', tracks }));
  expect(
    await screen.findByRole('heading', { level: 1, name: '<i>Mine</i>' }, { timeout: 20_000 }),
  ).toBeVisible();
  expect(screen.getByRole('button', { name: 'Diesen Moment ansehen' })).toBeDisabled();
  expect(screen.getByRole('main')).toHaveTextContent('Version 99 der Regeln');
  expect(screen.getByRole('button', { name: /verfehlte/ })).toHaveTextContent('<b>$t(one)</b>');
});

test('a bad file among several is named, and the good ones are kept', async () => {
  renderApp('#/replays');
  const files = [new File(['{'], 'bad.json'), new File([textWith({})], 'good.json')];
  fireEvent.drop(window, { dataTransfer: { types: ['Files'], files } });
  expect(screen.getByRole('status')).toHaveTextContent('Opening the replay');
  expect(await screen.findByRole('listitem')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent(/^bad\.json/);
});

test('the wait for a moment names it, shows how far it has come, and can be given up', async () => {
  setBookmark({ id: 'linked', seconds: 75 });
  const state = { phase: 'loading', loaded: 0.5, replay: { ...KEPT, id: 'linked' } };
  const { user } = renderApp('#/watch/linked', { state });
  expect(screen.getByRole('progressbar', { name: /01:15/ })).toHaveAttribute(
    'aria-valuenow',
    '0.5',
  );
  await user.keyboard('{Escape}');
  expect(location.hash).toBe('#/replay/linked');
});

test('a refused file is named with its cause, and the list stays until a replay is deleted', async () => {
  const { user, controller } = renderApp('#/');
  await controller.replays.keep(KEPT);
  await user.click(screen.getByRole('link', { name: 'Replays' }));
  const row = await screen.findByRole('listitem');
  drop(textWith({ boat: [[0, 'far']] }));
  expect(await screen.findByRole('alert')).toHaveTextContent(/^run\.json: .*boat\.0/);
  await user.click(within(row).getByRole('button', { name: 'Delete' }));
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Delete' }));
  await vi.waitFor(() => expect(screen.queryByRole('listitem')).toBeNull());
});
