import { expect, test } from 'vitest';
import { bufferSize, Governor, TIERS } from '../../../../../src/game/alligator/view/world/quality';

const VSYNC_MILLISECONDS = 1000 / 60;

/** The tiers that a machine with these frame times goes through. */
function tiersOn(frameMilliseconds: (tier: number) => number, minutes: number): number[] {
  const governor = new Governor();
  const tiers = [governor.tier];
  for (let clock = 0; clock < minutes * 60_000;) {
    const frame = Math.max(VSYNC_MILLISECONDS, frameMilliseconds(governor.tier));
    clock += frame;
    governor.record(frame);
    if (governor.tier !== tiers.at(-1)) tiers.push(governor.tier);
  }
  return tiers;
}

test('a fast machine climbs to the top tier, and a slow one falls to the lowest', () => {
  expect(tiersOn(() => 2, 0.2).at(-1)).toBe(TIERS.length - 1);
  expect(tiersOn(() => 200, 0.2).at(-1)).toBe(0);
});

test('a machine that is brisk at one tier and slow at the next tries it ever more rarely', () => {
  const tiers = tiersOn((tier) => (tier > 2 ? 50 : 10), 20);
  expect(tiers.filter((tier) => tier === 3)).toHaveLength(3);
  expect(tiers.at(-1)).toBe(2);
});

test('a machine that draws 27 frames a second, in whole refreshes, falls a tier', () => {
  let frame = 0;
  const refreshes = (tier) => (tier < 2 ? 1 : [2, 2, 2, 3][frame++ % 4]);
  expect(tiersOn((tier) => VSYNC_MILLISECONDS * refreshes(tier), 0.2)).toContain(1);
});

test('pauses and a single slow frame do not lower the tier', () => {
  const governor = new Governor();
  const first = governor.tier;
  for (let frame = 0; frame < 600; frame++) {
    governor.record(frame % 30 === 0 ? 900 : 25);
    governor.record(60_000);
  }
  expect(governor.tier).toBe(first);
});

test.each([1, 1.25, 2, 3])(
  'the buffer keeps its shape and budget at a pixel ratio of %f',
  (pixelRatio) => {
    for (const tier of TIERS) {
      const { width, height } = bufferSize({ width: 390, height: 844, pixelRatio }, tier);
      expect(width / height).toBeCloseTo(390 / 844, 2);
      expect(width).toBeLessThanOrEqual(Math.round(390 * pixelRatio));
      expect(width * height).toBeLessThan(tier.pixels * 1.01);
    }
  },
);
