import { expect, test } from 'vitest';
import { comfortOf } from '../../src/game/comfort';
import { DEFAULT_SETTINGS } from '../../src/game/storage/settings';

test.each([true, false])('by default both follow a system that says %s', (wish) => {
  expect(comfortOf(DEFAULT_SETTINGS, wish)).toEqual({ isCalm: wish, avoidsFlashes: wish });
});

test.each([true, false])('each can be set apart from a system that says %s', (wish) => {
  expect(comfortOf({ reducedMotion: 'off', reducedFlashes: 'on' }, wish)).toEqual({
    isCalm: false,
    avoidsFlashes: true,
  });
});
