import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isIntact, sealed } from '../../src/game/library/formats';
import { bestWin, isOpen, MEDALS, standingOf } from '../../src/game/library/honours';
import { RAID_IDS } from '../../src/game/missions';
import { Library } from '../../src/game/library/library';
import { Logbook } from '../../src/game/library/logbook';
import { checkPassword } from '../../src/game/passwords';
import { createGameStore } from '../../src/game/store';
import { thawRun } from '../../src/game/subhunt/savedRun';
import { launch } from '../support/raids';

const SNAPSHOT = { seconds: 12, picture: '', game: '{}' };
const LONG_AGO = '2000-01-01T00:00:00.000Z';
const WON = { outcome: 'won', seconds: 200, feats: [] };
const bytes = (data) =>
  new TextEncoder().encode(typeof data === 'string' ? data : JSON.stringify(data));
const frozen = (name) => readFileSync(`tests/fixtures/${name}-1.json`, 'utf8');
const newComputer = () => void (globalThis.indexedDB = new IDBFactory());

async function openTab() {
  const store = createGameStore();
  const library = new Library(store, (profileId) =>
    store.setState(({ settings }) => ({ settings: { ...settings, profileId } })),
  );
  await library.opened;
  const begin = (request = {}) =>
    new Logbook(library, {
      mission: 'covert-1',
      difficulty: 'easy',
      seed: 1,
      isDemo: false,
      ...request,
    });
  const standings = () =>
    MEDALS.map((medal) => standingOf(medal, library.wins, library.profile.id)).filter(
      (each) => each !== 'unearned',
    );
  return { library, begin, standings, state: () => store.getState().library };
}

beforeEach(newComputer);

describe('medals', () => {
  test('each win opens the next mission, and the last brings the medal of the set', async () => {
    const { library, begin } = await openTab();
    expect(isOpen('covert-2', library.wins)).toBe(false);
    expect((await begin().finish({ ...WON, feats: ['noMiss'] })).medals).toEqual([
      { kind: 'mission', mission: 'covert-1', difficulty: 'easy' },
      { kind: 'feat', feat: 'noMiss' },
    ]);
    await begin({ mission: 'covert-2' }).finish(WON);
    expect((await begin({ mission: 'covert-3' }).finish(WON)).medals).toContainEqual({
      kind: 'set',
      set: 'covert',
    });
  });

  test.each([
    ['custom', 'custom'],
    ['patrol', null],
  ])('a %s mission earns none', async (mission, withheld) => {
    const { library, begin } = await openTab();
    expect(await begin({ mission }).finish({ ...WON, feats: ['noMiss'] })).toEqual({
      medals: [],
      withheld,
    });
    expect(library.wins).toEqual([]);
  });

  test('Alligator’s missions earn their medals in any order, and all of them one more', async () => {
    const { begin } = await openTab();
    const gained = [];
    for (const mission of RAID_IDS.toReversed()) {
      gained.push((await begin({ mission }).finish(WON)).medals);
    }
    expect(gained[0]).toEqual([{ kind: 'mission', mission: 'fleet', difficulty: 'easy' }]);
    expect(gained.flat().slice(11)).toEqual([{ kind: 'set', set: 'alligator' }]);
  });

  test('the best result is the quickest on the hardest difficulty', async () => {
    const { library, begin } = await openTab();
    for (const [difficulty, seconds] of [
      ['easy', 100],
      ['hard', 400],
      ['hard', 300],
    ]) {
      await begin({ difficulty }).finish({ ...WON, seconds });
    }
    expect(bestWin('covert-1', library.wins)).toMatchObject({ difficulty: 'hard', seconds: 300 });
  });

  test('a loss, practice, the demo and god mode earn nothing, also after a save', async () => {
    const { library, begin } = await openTab();
    const cheat = begin();
    cheat.forfeit('godMode');
    await cheat.save('named', 'cheat', SNAPSHOT);
    const runs = [
      begin({ mission: 'covert-3' }),
      begin({ isDemo: true }),
      begin({ saveId: library.saves[0].id }),
    ];
    expect(await Promise.all(runs.map(async (run) => (await run.finish(WON)).withheld))).toEqual([
      'practice',
      'demo',
      'godMode',
    ]);
    await begin().finish({ ...WON, outcome: 'lost' });
    expect(library.wins).toEqual([]);
  });

  test('a run counts once, however often its save is loaded', async () => {
    const { library, begin } = await openTab();
    await begin().save('named', 'nearly there', SNAPSHOT);
    const resume = () => begin({ saveId: library.saves[0].id }).finish(WON);
    expect([(await resume()).withheld, (await resume()).withheld]).toEqual([null, 'counted']);
    expect(library.wins).toHaveLength(1);
  });

  test('an edited record is flagged, not deleted', async () => {
    const first = await openTab();
    await first.begin().finish(WON);
    const backup = first.library.backup();
    backup.wins[0].difficulty = 'hard';
    newComputer();
    const second = await openTab();
    await second.library.importFile('me.json', bytes(backup));
    expect(second.standings()).toEqual(['edited']);
  });

  test('the host’s password is told from the public one, and an empty one opens nothing', () => {
    expect([
      checkPassword(' Davy Jones', ''),
      checkPassword('kraken', 'Kraken'),
      checkPassword('', ''),
      checkPassword('kraken', ''),
    ]).toEqual(['public', 'host', null, null]);
  });
});

describe('patrol bests', () => {
  const PATROL = { mission: 'patrol', seed: 7, set: 'eco', size: 'small', difficulty: 'medium' };
  const win = ({ begin }, points, request = {}) =>
    begin({ ...PATROL, ...request }).finish({ ...WON, points });
  const scoresIn = ({ library }) =>
    library.bests.map(({ score }) => score).sort((one, other) => one - other);

  test('only a higher score replaces one, from whichever tab, and only on its own terms', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await win(one, 5000);
    await win(one, 9000);
    await win(other, 8999);
    await win(other, 100, { difficulty: 'hard' });
    await win(other, 200, { seed: 70 });
    expect(scoresIn(other)).toEqual([100, 200, 9000]);
  });

  test('a loss and the demo leave none', async () => {
    const tab = await openTab();
    await win(tab, 9000, { isDemo: true });
    await tab.begin(PATROL).finish({ ...WON, outcome: 'lost', points: 9000 });
    expect(scoresIn(tab)).toEqual([]);
  });

  test('they travel with an exported player, and an older export lowers none', async () => {
    const home = await openTab();
    await win(home, 5000);
    const file = bytes(home.library.backup());
    newComputer();
    const school = await openTab();
    await school.library.importFile('me.json', file);
    expect(scoresIn(school)).toEqual([5000]);
    await win(school, 6000);
    await school.library.importFile('me.json', file);
    expect(scoresIn(school)).toEqual([6000]);
  });

  test('they are deleted with their player, also from another tab', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await win(one, 5000);
    await other.library.deleteProfile(one.library.profile.id);
    const keys = await (await openDB('subhunt')).getAllKeys('records');
    expect(keys).toEqual([`profile/${other.library.profile.id}`]);
  });

  test.each([
    [0, null, [9000]],
    [-1, 'otherEdition', []],
  ])('a save whose edition differs by %i is withheld as %s', async (shift, withheld, scores) => {
    const tab = await openTab();
    await tab.begin(PATROL).save('quick', null, SNAPSHOT);
    const [save] = tab.library.saves;
    await tab.library.importFile(
      'a.json',
      bytes(sealed({ ...save, edition: save.edition + shift })),
    );
    expect(await win(tab, 9000, { saveId: save.id })).toEqual({ medals: [], withheld });
    expect(scoresIn(tab)).toEqual(scores);
  });
});

describe('saves and profiles', () => {
  test('a save opens only under the link of its own run', async () => {
    const { library, begin } = await openTab();
    await begin().save('quick', null, SNAPSHOT);
    expect(() => begin({ saveId: library.saves[0].id, difficulty: 'hard' })).toThrow(
      expect.objectContaining({ problem: 'saveGone' }),
    );
  });

  test('an author’s tries do not crowd out the automatic save of another mission', async () => {
    const { library, begin } = await openTab();
    await begin().save('auto', null, SNAPSHOT);
    for (let tries = 0; tries < 4; tries++) {
      await begin({ mission: 'custom', draft: 'a' }).save('auto', null, SNAPSHOT);
    }
    expect(library.saves.map(({ mission }) => mission).sort()).toEqual(['covert-1', 'custom']);
  });

  test('an exported save with a title is still intact', async () => {
    const { library, begin } = await openTab();
    await begin().save('quick', null, { ...SNAPSHOT, title: { key: 'covert-1.title' } });
    await library.importFile('a.json', bytes(library.saves[0]));
    expect((await begin({ saveId: library.saves[0].id }).finish(WON)).withheld).toBeNull();
  });

  test('the end of one custom mission leaves another’s automatic save, with its link', async () => {
    const { library, begin } = await openTab();
    await begin({ mission: 'custom', draft: 'a' }).save('auto', null, SNAPSHOT);
    await begin({ mission: 'custom', draft: 'b' }).finish(WON);
    expect(library.saves).toMatchObject([{ particulars: { draft: 'a' } }]);
  });

  test.each(['merrimack', 'patrol', 'custom'])(
    'an exported save of %s imports',
    async (mission) => {
      const { library, begin } = await openTab();
      await begin({ mission }).save('quick', null, SNAPSHOT);
      newComputer();
      const elsewhere = await openTab();
      await elsewhere.library.importFile('save.json', bytes(library.saves[0]));
      expect(elsewhere.library.saves).toEqual(library.saves);
    },
  );

  test('a run keeps one automatic save, which a return picks up and the end removes', async () => {
    const { library, begin } = await openTab();
    const run = begin();
    await run.save('auto', null, SNAPSHOT);
    await run.save('auto', null, { ...SNAPSHOT, seconds: 22 });
    expect([
      begin().resumed,
      begin({ openedAt: LONG_AGO, seed: 2 }).resumed,
      begin({ openedAt: LONG_AGO }).resumed?.seconds,
    ]).toEqual([null, null, 22]);
    await run.finish({ ...WON, outcome: 'lost' });
    expect(library.saves).toEqual([]);
  });

  test('a return to a loaded save picks up only what was played since it was loaded', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const { library, begin } = await openTab();
    const run = begin();
    await run.save('named', 'early', SNAPSHOT);
    const saveId = library.saves[0].id;
    vi.advanceTimersByTime(1000);
    await run.save('auto', null, { ...SNAPSHOT, seconds: 80 });
    const link = { saveId, openedAt: new Date().toISOString() };
    expect(begin(link).resumed.seconds).toBe(12);
    vi.advanceTimersByTime(1000);
    await begin(link).save('auto', null, { ...SNAPSHOT, seconds: 22 });
    expect(begin(link).resumed.seconds).toBe(22);
  });

  test('after Continue and a win, a return starts anew, while a fresh link says that the save is gone', async () => {
    const { library, begin } = await openTab();
    await begin().save('auto', null, SNAPSHOT);
    const saveId = library.saves[0].id;
    await begin({ saveId }).finish(WON);
    expect(begin({ saveId, openedAt: LONG_AGO }).resumed).toBeNull();
    expect(() => begin({ saveId })).toThrow(expect.objectContaining({ problem: 'saveGone' }));
  });

  test('the end of a run removes the tries given up for it, but no other run, and a demo removes none', async () => {
    const { library, begin } = await openTab();
    await begin().save('auto', null, SNAPSHOT);
    await begin({ seed: 2 }).save('auto', null, SNAPSHOT);
    await begin({ seed: 2, isDemo: true }).finish(WON);
    await begin().finish(WON);
    expect(library.saves).toMatchObject([{ seed: 2 }]);
  });

  test('a name has one slot, and a return to the replaced save finds the new one', async () => {
    const { library, begin } = await openTab();
    await begin().save('named', 'one', SNAPSHOT);
    const saveId = library.saves[0].id;
    await begin({ seed: 2 }).save('named', 'other', SNAPSHOT);
    await begin().save('named', 'one', { ...SNAPSHOT, seconds: 99 });
    expect(library.saves.map(({ name, seconds }) => `${name} ${seconds}`).sort()).toEqual([
      'one 99',
      'other 12',
    ]);
    expect(begin({ saveId, openedAt: LONG_AGO }).resumed.seconds).toBe(99);
  });

  test('players are kept apart, and another’s save plays but earns nothing, even with its owner rewritten', async () => {
    const { library, begin } = await openTab();
    await begin().save('named', 'mine', SNAPSHOT);
    const [save] = library.saves;
    await library.nameProfile('Ada');
    expect(library.saves).toEqual([]);
    for (const file of [save, { ...save, profileId: library.profile.id }]) {
      await library.importFile('friend.json', bytes(file));
      expect((await begin({ saveId: save.id }).finish(WON)).withheld).toBe('borrowed');
    }
  });

  test('the frozen backup opens whole on a new computer, and its save is still the player’s own', async () => {
    const { library, begin, standings } = await openTab();
    await library.importFile('backup.json', bytes(frozen('backup')));
    const save = library.saves.find(({ kind }) => kind === 'named');
    expect([library.profile.name, standings()]).toEqual(['Zoë', ['earned', 'earned']]);
    expect(library.bests).toMatchObject([{ seed: 7, score: 9000 }]);
    expect((await thawRun(save.game, save)).state.tick).toBe(Math.round(save.seconds * 30));
    expect((await begin({ ...save, saveId: save.id }).finish(WON)).withheld).toBeNull();
  });

  test('the frozen records are found under the keys of version 1', async () => {
    const { profile, wins, bests, saves } = JSON.parse(frozen('backup'));
    await openTab();
    const database = await openDB('subhunt');
    await database.clear('records');
    await database.put('records', profile, `profile/${profile.id}`);
    await database.put('records', wins[0], `win/${profile.id}/${wins[0].runId}`);
    await database.put('records', bests[0], `best/${profile.id}/1-eco-small-7-medium`);
    await database.put('records', saves[0], `save/${profile.id}/${saves[0].id}`);
    const { library } = await openTab();
    expect(await library.addWin(wins[0])).toBe(false);
    await library.offerBest({ ...bests[0], score: 1 });
    expect(library.backup()).toMatchObject({ profile, wins, bests, saves: [saves[0]] });
  });

  /** Imports an exported save, and follows its link. */
  async function resumeFrozen(name) {
    const { library, begin } = await openTab();
    await library.importFile('save.json', bytes(frozen(name)));
    const { id, mission, difficulty, seed, particulars } = JSON.parse(frozen(name));
    return begin({ mission, difficulty, seed, ...particulars, saveId: id }).resumed;
  }

  test('the frozen save of a patrol is intact, and has its challenge, its journal and a shot under way', async () => {
    const save = await resumeFrozen('save-of-patrol');
    expect(isIntact(save)).toBe(true);
    expect(save).toMatchObject({ edition: 1, particulars: { challenge: expect.any(String) } });
    const { state, recorder } = await thawRun(save.game, save);
    expect(state).toMatchObject({ tick: 1819, shots: [{ weapon: 'dumb' }], tally: { sunk: 1 } });
    expect(recorder.journal.events).toContainEqual(expect.objectContaining({ why: 'emf' }));
  });

  test('the frozen save of a voyage is intact, and has its assignment and its squadron', async () => {
    const save = await resumeFrozen('save-of-voyage');
    expect(isIntact(save)).toBe(true);
    expect(save.particulars).toEqual({ assignment: expect.any(String) });
    const { setup, state } = await launch('fleet', {}, save.game);
    expect([setup.plan.team, state.boats.length, state.tick]).toEqual(['Flagship', 2, 437]);
  });

  test.each([
    ['empty', () => '', 'notJson'],
    ['cut', (text) => text.slice(0, -9), 'notJson'],
    ['doubled', (text) => text + text, 'notJson'],
    ['null', () => 'null', 'wrongFormat'],
    ['newer', (text) => text.replace('"version":1', '"version":2'), 'newerFormat'],
    [
      'with a picture from elsewhere',
      (text) => text.replace('"picture":""', '"picture":"x.png"'),
      'damaged',
    ],
  ])('a file that is %s is refused by cause, and changes nothing', async (_, spoil, problem) => {
    const { library, begin, state } = await openTab();
    await begin().save('quick', null, SNAPSHOT);
    const before = state();
    for (const sound of [library.saves[0], library.backup()]) {
      await expect(
        library.importFile('a.json', bytes(spoil(JSON.stringify(sound)))),
      ).rejects.toMatchObject({ problem, file: 'a.json' });
    }
    expect(state()).toBe(before);
  });

  test('what two tabs do both survives', async () => {
    const [one, other] = [await openTab(), await openTab()];
    await one.begin().finish(WON);
    await other.begin({ difficulty: 'hard' }).finish(WON);
    expect((await openTab()).standings()).toEqual(['earned', 'earned']);
  });

  test('a record that cannot be read is counted and left alone', async () => {
    const { library } = await openTab();
    const database = await openDB('subhunt');
    const key = `save/${library.profile.id}/later`;
    await database.put('records', { format: 'subhunt-save', version: 9 }, key);
    const { begin, state } = await openTab();
    await begin().save('quick', null, SNAPSHOT);
    expect([state().unreadableCount, await database.get('records', key)]).toEqual([
      1,
      { format: 'subhunt-save', version: 9 },
    ]);
  });

  test('when storage is full it says so, keeps the old save, and still has the new one to export', async () => {
    const { library, begin, state } = await openTab();
    await begin().save('quick', null, SNAPSHOT);
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    onTestFinished(() => full.mockRestore());
    expect(await begin().save('quick', null, { ...SNAPSHOT, seconds: 99 })).toBe(false);
    expect([state().isUnstored, library.backup().saves.length]).toEqual([true, 2]);
    expect((await openTab()).library.saves).toMatchObject([{ seconds: 12 }]);
  });
});
