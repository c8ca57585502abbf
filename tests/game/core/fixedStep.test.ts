import { expect, test } from 'vitest';
import { FixedStep } from '../../../src/game/core/fixedStep';

test.each([30, 60, 144, 240])('a minute at %i Hz is 1800 ticks', (hertz) => {
  const clock = new FixedStep(30);
  let ticks = 0;
  for (let frame = 0; frame < 60 * hertz; frame++) {
    ticks += clock.advance(1 / hertz);
  }
  expect(ticks).toBe(1800);
});

test('ten minutes between two frames is no burst of ticks', () => {
  expect(new FixedStep(30).advance(600)).toBe(7);
});

test('a clock that runs backwards gives no ticks and owes none', () => {
  const clock = new FixedStep(30);
  expect([clock.advance(-5), clock.advance(0.1)]).toEqual([0, 3]);
});
