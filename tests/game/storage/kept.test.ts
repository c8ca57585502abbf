import { expect, test } from 'vitest';
import { createKept } from '../../../src/game/storage/kept';
import { fakeStorage } from './fakeStorage';

function shelf(items = new Map()) {
  const storage = fakeStorage(items);
  const openTab = () =>
    createKept({ open: () => storage, key: 'list', read: (data) => [...data], empty: [] });
  return { items, storage, openTab };
}

const add = (tab, item) => tab.getState().change((list) => [...list, item]);

test('the changes of two tabs both survive', () => {
  const { items, openTab } = shelf();
  const [one, two] = [openTab(), openTab()];
  add(one, 1);
  add(two, 2);
  add(one, 3);
  expect(items.get('list')).toBe('[1,2,3]');
});

test('what cannot be read is set aside before anything is written', () => {
  const { items, openTab } = shelf(new Map([['list', '[1,']]));
  const tab = openTab();
  expect(tab.getState().trouble).toBe('unreadable');
  add(tab, 2);
  expect(Object.fromEntries(items)).toEqual({ list: '[2]', 'list.unreadable.1': '[1,' });
});

test('with full storage the work goes on, and is stored once there is room', () => {
  const { items, storage, openTab } = shelf(new Map([['list', '[1]']]));
  const tab = openTab();
  storage.isFull = true;
  add(tab, 2);
  expect(tab.getState()).toMatchObject({ value: [1, 2], trouble: 'blocked' });
  expect(items.get('list')).toBe('[1]');
  storage.isFull = false;
  add(tab, 3);
  expect([items.get('list'), tab.getState().trouble]).toEqual(['[1,2,3]', null]);
});
