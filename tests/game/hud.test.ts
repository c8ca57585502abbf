import { expect, test, vi } from 'vitest';
import { Hud } from '../../src/game/hud';
import { createGameStore, publish } from '../../src/game/store';

const line = (key, more = {}) => ({ key, tone: 'plain' as const, ...more });
const keys = (hud) => hud.lines.map(({ key }) => key);

function secondsShown(hud) {
  hud.flush();
  hud.say(line('won'));
  let seconds = 0;
  for (; hud.lines.length > 0; seconds += 0.5) {
    hud.advance(0.5);
  }
  return seconds;
}

test('old lines scroll off the top', () => {
  const hud = new Hud();
  'abcdefg'.split('').forEach((key) => hud.say(line(key)));
  expect(keys(hud).join('')).toBe('cdefg');
});

test('a repeated line, or one on the same topic, replaces the last', () => {
  const hud = new Hud();
  [
    line('a'),
    line('slow', { topic: 'throttle' }),
    line('a'),
    line('half', { topic: 'throttle' }),
  ].forEach((each) => hud.say(each));
  expect(keys(hud)).toEqual(['a', 'half']);
});

test('scrolling can be sped up and slowed', () => {
  const hud = new Hud();
  expect(secondsShown(hud)).toBe(7);
  hud.changeSpeed(1);
  expect(secondsShown(hud)).toBe(4.5);
  hud.changeSpeed(-9);
  expect(secondsShown(hud)).toBe(16);
});

test('the store is written only when something has changed', () => {
  const store = createGameStore();
  const listener = vi.fn();
  store.subscribe(listener);
  publish(store, { resources: { fuel: 100, battery: 100, air: 100 }, hudLines: new Hud().lines });
  expect(listener).not.toHaveBeenCalled();
  publish(store, { resources: { fuel: 99, battery: 100, air: 100 } });
  expect(listener).toHaveBeenCalledOnce();
});

test('routine lines do not push a warning off', () => {
  const hud = new Hud();
  hud.say(line('torpedo', { tone: 'danger' }));
  'abcdef'.split('').forEach((key) => hud.say(line(key)));
  expect(keys(hud)).toEqual(['torpedo', 'c', 'd', 'e', 'f']);
});

test('a line that has just come is not pushed off while an old one can go', () => {
  const hud = new Hud();
  'wxyz'.split('').forEach((key) => hud.say(line(key, { tone: 'caution' })));
  hud.advance(2);
  hud.say(line('depth'));
  hud.say(line('tube'));
  expect(keys(hud)).toEqual(['x', 'y', 'z', 'depth', 'tube']);
});
