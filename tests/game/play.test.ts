import { expect, test, vi } from 'vitest';
import { Play } from '../../src/game/play';
import { DEFAULT_SETTINGS } from '../../src/game/storage/settings';
import { createGameStore } from '../../src/game/store';

/** With a session that does nothing but count. */
function createPlay({ gameSpeed = 1, isDemo = false } = {}) {
  const store = createGameStore({ settings: { ...DEFAULT_SETTINGS, gameSpeed } });
  const layout = { view: 'panel', window: {}, buttons: [] };
  const session = {
    ticksPerSecond: 30,
    tick: vi.fn(() => []),
    report: () => ({ resources: {}, hint: null, result: null, isOver: false }),
    readouts: () => [{ values: { value: session.tick.mock.calls.length } }],
    layout: () => layout,
    snapshot: () => ({}),
  };
  const logbook = { isDemo, save: vi.fn() };
  return { play: new Play(session, logbook, store), session, logbook, store };
}

/** At 60 frames a second. */
function playFor(seconds, options) {
  const { play, session, logbook, store } = createPlay(options);
  const onWrite = vi.fn();
  store.subscribe(onWrite);
  for (let frame = 0; frame < seconds * 60; frame++) {
    play.advance(1 / 60);
    play.publish();
  }
  return {
    ticks: session.tick.mock.calls.length,
    saves: logbook.save.mock.calls.length,
    writes: onWrite.mock.calls.length,
  };
}

test('the game speed sets how many ticks a second has, but not in the demo', () => {
  expect([0.5, 1, 1.5].map((gameSpeed) => playFor(10, { gameSpeed }).ticks)).toEqual([
    150, 300, 450,
  ]);
  expect(playFor(10, { gameSpeed: 0.5, isDemo: true }).ticks).toBe(300);
});

test.each([0.5, 1, 1.5])('at a speed of %f it has saved itself within 15 seconds', (gameSpeed) => {
  expect(playFor(15 / Math.max(1, gameSpeed), { gameSpeed }).saves).toBe(1);
});

test('readings that change on every tick reach the store twice a second', () => {
  expect(playFor(10, { gameSpeed: 1.5 }).writes).toBeLessThanOrEqual(21);
});

test('a waiting game stands still, takes a tap in one tick, and runs while a control is worked', () => {
  const { play, session } = createPlay();
  const ticksInASecond = () => {
    session.tick.mockClear();
    for (let frame = 0; frame < 60; frame++) {
      play.advance(1 / 60);
    }
    return session.tick.mock.calls.map(([input]) => input);
  };
  play.isWaiting = true;
  play.controls.lean('pad', { rudder: 0, planes: 0, periscope: 0 });
  expect(ticksInASecond()).toEqual([]);
  play.controls.tap('homing');
  expect(ticksInASecond()).toMatchObject([{ pressed: ['homing'] }]);
  play.controls.press('finger', 'periscopeLeft');
  expect(ticksInASecond()).toHaveLength(30);
  play.controls.release('finger');
  expect(ticksInASecond()).toEqual([]);
  play.controls.lean('touch', { rudder: 0.5 });
  expect(ticksInASecond()).toHaveLength(30);
});

test('a save says what became of it', async () => {
  const { play, logbook } = createPlay();
  logbook.save.mockResolvedValueOnce(true).mockResolvedValueOnce(false);
  const demo = createPlay({ isDemo: true }).play;
  expect([await play.save('a'), await play.save('a'), await demo.save('a')]).toEqual([
    'done',
    'unstored',
    'refused',
  ]);
});
