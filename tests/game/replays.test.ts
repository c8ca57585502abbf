import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Shelf } from '../../src/game/library/shelf';
import { Play } from '../../src/game/play';
import { Archive } from '../../src/game/replays/archive';
import { Detour } from '../../src/game/replays/detour';
import { seek } from '../../src/game/replays/seek';
import { createGameStore } from '../../src/game/store';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/replay-1.json', 'utf8'));

const made = (minute, source = 'played') => ({
  ...FROZEN,
  id: `${source}${minute}`,
  source,
  keptAt: new Date(60_000 * minute).toISOString(),
});
const idsIn = async (archive) => (await archive.list()).map(({ id }) => id);

beforeEach(() => {
  vi.restoreAllMocks();
  globalThis.indexedDB = new IDBFactory();
});

describe('the archive', () => {
  test('opens its frozen sample, and leaves alone what it cannot read', async () => {
    const shelf = new Shelf('subhunt-replays');
    await shelf.put(FROZEN.id, FROZEN);
    await shelf.put('newer', { ...FROZEN, version: 2 });
    const archive = new Archive();
    expect(await archive.list()).toEqual([FROZEN]);
    expect(archive.unreadableCount).toBe(1);
    await expect(archive.find('newer')).rejects.toMatchObject({ problem: 'replayGone' });
  });

  test('keeps the latest twelve runs through a reload, and demos push none of them out', async () => {
    const archive = new Archive();
    for (let minute = 1; minute <= 16; minute++) {
      await archive.keep(made(minute, minute > 13 ? 'demo' : 'played'));
    }
    const played = Array.from({ length: 12 }, (_, index) => `played${13 - index}`);
    expect(await idsIn(new Archive())).toEqual(['demo16', ...played]);
  });

  test('with no room on the disk holds the new one in hand, and loses no old one', async () => {
    const archive = new Archive();
    await archive.keep(made(1, 'demo'));
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await archive.keep(made(2, 'demo'));
    expect(await idsIn(archive)).toEqual(['demo2', 'demo1']);
    expect(archive.isStored('demo2')).toBe(false);
  });

  test('works where storage is blocked', async () => {
    globalThis.indexedDB = undefined;
    const archive = new Archive();
    await archive.keep(FROZEN);
    expect(await archive.find(FROZEN.id)).toEqual(FROZEN);
  });
});

describe('a run in play', () => {
  function begin(archive, { result = null, recorded = FROZEN, isDemo = false } = {}) {
    const { game, mission, title, difficulty, seed, outcome, seconds, text } = FROZEN;
    const record = () =>
      recorded && { game, mission, title, difficulty, seed, outcome, seconds, text };
    const session = { ticksPerSecond: 30, report: () => ({ result }), record };
    const logbook = { isDemo, runId: 'run', finish: async () => null };
    const store = createGameStore();
    return { play: new Play(session, logbook, store, archive), store };
  }
  const sourcesIn = async (archive) => (await archive.list()).map(({ source }) => source);

  test('is kept when it is left, and that gives way to its finish', async () => {
    const archive = new Archive();
    begin(archive).play.leave();
    expect(await sourcesIn(archive)).toEqual(['unfinished']);
    const { play, store } = begin(archive, { result: { outcome: 'won' } });
    play.advance(0);
    play.leave();
    expect(store.getState().replay.text).toBe(FROZEN.text);
    await expect.poll(() => sourcesIn(archive)).toEqual(['played']);
  });

  test('leaves nothing if it is only watched', async () => {
    const archive = new Archive();
    const { play } = begin(archive, { result: { outcome: 'won' }, recorded: null, isDemo: true });
    play.advance(0);
    play.leave();
    expect(await archive.list()).toEqual([]);
  });
});

test.each([
  ['Back', { openedAt: 'then' }, true],
  ['a fresh link', {}, false],
  ['Back to another run', { openedAt: 'then', seed: 2 }, false],
  ['Back to another custom mission', { openedAt: 'then', draft: 'b' }, false],
])('after watching, %s finds the result: %j', (_, change, isFound) => {
  const request = { mission: 'custom', draft: 'a', difficulty: 'easy', seed: 1 };
  const ending = { result: { outcome: 'won' }, award: { medals: [] }, plans: null, replay: FROZEN };
  const detour = new Detour();
  detour.take(request, {});
  detour.take({ ...request, watch: {} }, ending);
  detour.take({ ...request, watch: {} }, { result: null });
  expect(detour.take({ ...request, ...change }, {})).toEqual(isFound ? ending : null);
});

test('a long seek gives the page turns, tells its progress, and can be given up', async () => {
  let ticks = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ticks);
  const leaving = new AbortController();
  const onProgress = (share) => share > 0.1 && setTimeout(() => leaving.abort());
  const step = () => ++ticks > 0;
  await expect(seek({ step, ticks: 1000, signal: leaving.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect(ticks).toBeLessThan(200);
});
