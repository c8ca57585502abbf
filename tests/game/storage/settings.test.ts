import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  DEFAULT_SETTINGS,
  loadSettings,
  saveSettings,
  SET_ASIDE_KEY,
  SETTINGS_KEY,
} from '../../../src/game/storage/settings';
import { fakeStorage } from './fakeStorage';

function storageWith(text?) {
  const items = new Map(text === undefined ? [] : [[SETTINGS_KEY, text]]);
  return { items, open: () => fakeStorage(items) };
}

test('the frozen sample of version 1 opens whole', () => {
  const { open } = storageWith(readFileSync('tests/fixtures/settings-1.json', 'utf8'));
  expect(loadSettings(open)).toMatchObject({
    storageTrouble: null,
    settings: {
      language: 'de',
      difficulty: 'hard',
      volume: 0.35,
      leadMarker: false,
      autoLoad: false,
      autoRepair: false,
      keyPreset: 'wasd',
      keys: { launch: ['Semicolon', null] },
      keyLabels: { Semicolon: 'ö' },
    },
  });
});

test('the frozen sample that changes every setting loses none, under the key of version 1', () => {
  const text = readFileSync('tests/fixtures/settings-all-1.json', 'utf8');
  const { settings } = loadSettings(() => fakeStorage(new Map([['subhunt.settings', text]])));
  expect(settings).toMatchObject(JSON.parse(text).changes);
});

test('changes from two tabs both survive, and the rest keep their defaults', () => {
  const { open } = storageWith();
  saveSettings(open, { volume: 0.1 });
  saveSettings(open, { difficulty: 'hard' });
  expect(loadSettings(open).settings).toEqual({
    ...DEFAULT_SETTINGS,
    volume: 0.1,
    difficulty: 'hard',
  });
});

test.each([
  '',
  '{"version":1,"chan',
  'null',
  '{"version":2,"changes":{}}',
  '{"version":1,"changes":{"volume":9}}',
])('%j is set aside and reported', (text) => {
  const { items, open } = storageWith(text);
  expect(loadSettings(open)).toEqual({ settings: DEFAULT_SETTINGS, storageTrouble: 'unreadable' });
  items.set(SETTINGS_KEY, 'broken again');
  saveSettings(open, { volume: 0.5 });
  expect([1, 2].map((copy) => items.get(`${SET_ASIDE_KEY}.${copy}`))).toEqual([
    text,
    'broken again',
  ]);
});

test('blocked storage is reported, not thrown', () => {
  const blocked = () => {
    throw new Error('SecurityError');
  };
  expect(loadSettings(blocked)).toEqual({ settings: DEFAULT_SETTINGS, storageTrouble: 'blocked' });
  expect(saveSettings(blocked, { volume: 0 })).toBe('blocked');
});
