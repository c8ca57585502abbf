import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Drafts } from '../../../../src/game/subhunt/custom/drafts';
import { packMission, unpackMission } from '../../../../src/game/subhunt/custom/link/link';
import { blankLevel } from '../../../../src/game/subhunt/editor/blankLevel';
import { readSource } from '../../../../src/game/subhunt/levels/loadLevel';

const BLANK = blankLevel('Mine');
const withText = (text) => ({ ...BLANK, text });
const textsIn = async (drafts) => (await drafts.list()).drafts.map(({ source }) => source.text);

async function store(key, record) {
  await new Drafts().list();
  await (await openDB('subhunt-drafts')).put('records', record, key);
}

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

test('the last of several quick edits is there after a reload, faults and all', async () => {
  const tab = new Drafts();
  const draft = await tab.add(BLANK);
  const save = tab.edit(draft);
  void save(withText('one'));
  void save(withText('two {'));
  expect((await tab.open(draft.id)).source.text).toBe('two {');
  expect(await textsIn(new Drafts())).toEqual(['two {']);
});

test('two tabs that edit one draft each keep their version', async () => {
  const [left, right] = [new Drafts(), new Drafts()];
  const draft = await left.add(BLANK);
  const [saveLeft, saveRight] = [left.edit(draft), right.edit(await right.open(draft.id))];
  await saveLeft(withText('left'));
  await saveRight(withText('right'));
  await saveRight(withText('right again'));
  expect((await textsIn(left)).toSorted()).toEqual(['left', 'right again']);
});

test('the author’s own link, opened twice, adds nothing to the list', async () => {
  const tab = new Drafts();
  const { id } = await tab.add(BLANK);
  const shared = await unpackMission(await packMission(BLANK));
  expect([(await tab.add(shared)).id, (await tab.add(shared)).id]).toEqual([id, id]);
});

test('with storage blocked a draft can still be played, and is known to be unsaved', async () => {
  const blocked = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('denied', 'SecurityError');
  });
  onTestFinished(() => blocked.mockRestore());
  const tab = new Drafts();
  const saved = await tab.edit(await tab.add(BLANK))(withText('edited'));
  expect(await tab.open(saved.id)).toMatchObject({ isStored: false, source: { text: 'edited' } });
});

test('a draft from a newer version is counted, named as such and left alone', async () => {
  await store('a', { format: 'subhunt-draft', version: 2 });
  const tab = new Drafts();
  expect(await tab.list()).toEqual({ drafts: [], unreadableCount: 1 });
  await expect(tab.open('a')).rejects.toMatchObject({ problem: 'newerFormat' });
  await expect(tab.open('b')).rejects.toMatchObject({ problem: 'draftGone' });
});

test('the frozen draft opens', async () => {
  const record = JSON.parse(readFileSync('tests/fixtures/draft-1.json', 'utf8'));
  await store(record.id, record);
  const { level } = await readSource((await new Drafts().open(record.id)).source);
  expect(level).toMatchObject({ title: { text: 'Köhlbrand' }, ships: [{ vessel: 'patrolboat' }] });
});
