import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceBetween, interceptPoint } from '../../../src/game/core/geometry';
import {
  bearingOf,
  cosDegrees,
  cubeRoot,
  sinDegrees,
  smoothstep,
  turnBetween,
  wrapDegrees,
} from '../../../src/game/core/maths';

const within = (most) => fc.double({ min: -most, max: most, noNaN: true });

test('sine and cosine agree with the engine to nine places', () => {
  fc.assert(
    fc.property(within(2000), (degrees) => {
      expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 9);
      expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 9);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a bearing agrees with atan2', () => {
  fc.assert(
    fc.property(within(5000), within(5000), (east, north) => {
      fc.pre(east !== 0 || north !== 0);
      expect(
        turnBetween(bearingOf(east, north), (Math.atan2(east, north) * 180) / Math.PI),
      ).toBeCloseTo(0, 8);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a wrapped direction is never negative and never 360', () => {
  expect([-1e-20, 360, -90, 725].map(wrapDegrees)).toEqual([0, 0, 270, 5]);
});

test('a shot and its target reach the intercept point together', () => {
  fc.assert(
    fc.property(within(900), within(900), within(180), (x, y, heading) => {
      const target = { x, y, heading, speed: 12 };
      const meeting = interceptPoint({ x: 0, y: 0 }, 60, target) ?? target;
      expect(distanceBetween({ x: 0, y: 0 }, meeting) / 60).toBeCloseTo(
        distanceBetween(target, meeting) / 12,
        5,
      );
    }),
    { seed: 1 },
  );
});

test('the portable cube root agrees with the engine', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-6, max: 1e6, noNaN: true }), (value) => {
      expect(cubeRoot(value) / Math.cbrt(value)).toBeCloseTo(1, 12);
    }),
    { seed: 1 },
  );
});

test('a smooth step is flat beyond its ends, and may run either way', () => {
  expect([-5, 2, 3, 4, 9].map((value) => smoothstep(2, 4, value))).toEqual([0, 0, 0.5, 1, 1]);
  expect([0, 2.5].map((value) => smoothstep(4, 2, value))).toEqual([1, 0.84375]);
});
