import { describe, expect, it } from 'vitest';
import { BOAT } from '../../../../../src/game/subhunt/sim/boatSpec';
import { createChart, TILE_METRES } from '../../../../../src/game/subhunt/sim/chart';
import {
  armDegrees,
  echoesOf,
  glowBehind,
  shorePoints,
} from '../../../../../src/game/subhunt/view/panel/sonarSweep';

function glowAfter(hertz: number, frames: number): number {
  let seconds = 0;
  for (let frame = 0; frame < frames; frame++) {
    seconds += 1 / hertz;
  }
  return glowBehind(armDegrees(seconds), 45);
}

describe('the sonar sweep', () => {
  it('turns once in a sweep', () => {
    expect(armDegrees(BOAT.sonarSweepSeconds * 1.25)).toBeCloseTo(90);
  });

  it('lights a blip as the arm passes, and lets it fade but not vanish', () => {
    const glows = [45, 90, 270, 44].map((arm) => glowBehind(arm, 45));
    expect(glows[0]).toBe(1);
    expect(glows).toEqual(glows.toSorted((one, other) => other - one));
    expect(glows[3]).toBeGreaterThan(0.1);
    expect(glows[3]).toBeLessThan(0.35);
  });

  it('fades alike at 30 and 144 Hz', () => {
    expect(glowAfter(30, 60)).toBeCloseTo(glowAfter(144, 288), 8);
  });

  it('is bow up, and drops what is out of range', () => {
    const headingEast = { x: 0, y: 0, heading: 90 };
    const ahead = { x: BOAT.sonarMetres / 2, y: 0 };
    const toStarboard = { x: 0, y: BOAT.sonarMetres / 2 };
    const far = { x: BOAT.sonarMetres + 1, y: 0 };
    expect(echoesOf(headingEast, [ahead, toStarboard, far])).toMatchObject([
      { x: expect.closeTo(0), y: expect.closeTo(-0.5) },
      { x: expect.closeTo(0.5), y: expect.closeTo(0), bearing: expect.closeTo(90) },
    ]);
  });

  it('finds the shore along the edge of the land', () => {
    const elevation = Int16Array.from({ length: 100 }, (_, tile) => (tile % 10 < 3 ? 10 : -40));
    const shore = shorePoints(createChart(10, 10, elevation));
    expect(shore.map(({ x }) => x / TILE_METRES)).toEqual([3.5, 3.5, 3.5, 3.5, 3.5]);
  });
});
