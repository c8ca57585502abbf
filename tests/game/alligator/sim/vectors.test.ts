import { expect, test } from 'vitest';
import {
  aheadOf,
  facing,
  headingOf,
  turned,
} from '../../../../src/game/alligator/sim/physics/vectors';

const DEGREE = Math.PI / 180;

function spinFor(seconds, start, spin) {
  let attitude = start;
  for (let tick = 0; tick < seconds * 10; tick++) {
    attitude = turned(attitude, spin, 0.1);
  }
  return attitude;
}

test('a spin of 10° a second about the downward axis turns her 90° to starboard in 9 s', () => {
  expect(headingOf(spinFor(9, facing(30), { x: 0, y: -10 * DEGREE, z: 0 }))).toBeCloseTo(120, 1);
});

test('a spin is about the world’s axes: heading east, one about the south axis lifts her bow', () => {
  const attitude = spinFor(3, facing(90), { x: 0, y: 0, z: 10 * DEGREE });
  expect(aheadOf(attitude).y).toBeCloseTo(0.5, 3);
  expect(headingOf(attitude)).toBeCloseTo(90, 3);
});
