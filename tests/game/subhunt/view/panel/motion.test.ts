import { describe, expect, it } from 'vitest';
import { Needle } from '../../../../../src/game/subhunt/view/panel/kit/motion';

function swing(hertz: number, seconds: number): number[] {
  const needle = new Needle();
  needle.follow(0, 0);
  const frames = Math.round(hertz * seconds);
  return Array.from({ length: frames }, (_, frame) => needle.follow(100, (frame + 1) / hertz));
}

describe('a needle', () => {
  it.each([1 / 6, 1 / 3, 1])('is in the same place after %f s at 30 and 144 Hz', (seconds) => {
    expect(swing(30, seconds).at(-1)).toBeCloseTo(swing(144, seconds).at(-1) ?? NaN, 8);
  });

  it('lags, overshoots a little and settles', () => {
    const positions = swing(60, 2);
    expect(positions[0]).toBeLessThan(5);
    expect(Math.max(...positions)).toBeGreaterThan(102);
    expect(Math.max(...positions)).toBeLessThan(112);
    expect(positions.at(-1)).toBeCloseTo(100, 2);
  });

  it('starts on its reading, holds while paused and jumps when time runs back', () => {
    const needle = new Needle();
    expect(needle.follow(40, 10)).toBe(40);
    expect(needle.follow(90, 10)).toBe(40);
    expect(needle.follow(70, 0)).toBe(70);
  });

  it('crosses north the short way', () => {
    const needle = new Needle();
    const start = needle.followDegrees(350, 0);
    expect(needle.followDegrees(10, 5) - start).toBeCloseTo(20);
  });
});
