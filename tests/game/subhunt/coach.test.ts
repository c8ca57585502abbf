import { expect, test } from 'vitest';
import { Coach } from '../../../src/game/subhunt/coach';

function pass(coach, seconds, exposure = 'hidden') {
  const seen = new Set();
  for (let tick = 0; tick < seconds * 30; tick++) {
    coach.follow([], { exposure });
    seen.add(coach.lesson?.key);
  }
  return [...seen].filter(Boolean);
}

test('a hint gives way as soon as it has been followed', () => {
  const coach = new Coach();
  expect(coach.lesson).toMatchObject({ key: 'hint.fire', instrument: 'launcher' });
  coach.follow([{ type: 'launched', weapon: 'dumb' }], { exposure: 'hidden' });
  expect(pass(coach, 3)).toEqual(['hint.sonar']);
});

test('hints that are ignored each have their turn and then end, but not while under fire', () => {
  const coach = new Coach();
  expect(pass(coach, 300, 'spotted')).toEqual(['hint.fire']);
  expect(pass(coach, 300)).toHaveLength(7);
  expect(coach.lesson).toBeNull();
});
