import { describe, expect, test } from 'vitest';
import { createChart } from '../../../../src/game/subhunt/sim/chart';
import { createCamera, project } from '../../../../src/game/subhunt/view/world/camera';
import { cutScale, frameFor } from '../../../../src/game/subhunt/view/world/sprites/cutouts';
import { Land } from '../../../../src/game/subhunt/view/world/land/land';
import { LIGHTS } from '../../../../src/game/subhunt/view/world/weather/light';
import { PixelBudget } from '../../../../src/game/subhunt/view/world/pixels/pixelBudget';
import { Raster } from '../../../../src/game/subhunt/view/world/pixels/raster';
import { Sea } from '../../../../src/game/subhunt/view/world/sea/sea';
import { Sky } from '../../../../src/game/subhunt/view/world/sky/sky';
import { Skyline } from '../../../../src/game/subhunt/view/world/land/skyline';

const cameraAt = (more = {}) =>
  createCamera(
    { x: 200, y: 1000, heading: 90, eyeMetres: 6, halfViewDegrees: 21, horizonShare: 0.5, ...more },
    320,
    180,
  );
const blank = () => new Raster(320, 180);

test('what lies to starboard is drawn on the right, nearer things lower, and nothing from behind', () => {
  const camera = cameraAt();
  const [near, far] = [400, 900].map((x) => project(camera, { x, y: 1030 }, 0));
  expect(far?.x).toBeGreaterThan(160);
  expect(near?.y).toBeGreaterThan(Number(far?.y));
  expect(project(camera, { x: 100, y: 1000 }, 50)).toBeNull();
});

test.each([
  ['sea', Sea],
  ['sky', Sky],
])('the %s fills its half, and moves with the boat and with the periscope', (_, Painter) => {
  const painter = new Painter(LIGHTS.dawn);
  const [still, again, sailed, turned] = [{}, {}, { x: 260 }, { heading: 92 }].map((change) => {
    const raster = blank();
    painter.draw(raster, cameraAt(change), 0);
    return raster.pixels;
  });
  const changed = (other) => still.filter((pixel, at) => pixel !== other[at]).length;
  expect(still.filter((pixel) => pixel >>> 24 === 255)).toHaveLength(320 * 90);
  expect(changed(again)).toBe(0);
  expect(Math.min(changed(sailed), changed(turned))).toBeGreaterThan(3000);
});

test('land hides what lies beyond it, and not what lies before or beside it', () => {
  const isIsland = (tile) =>
    Math.abs((tile % 100) - 50) < 5 && Math.abs(Math.floor(tile / 100) - 50) < 5;
  const chart = createChart(
    100,
    100,
    Int16Array.from({ length: 10_000 }, (_, tile) => (isIsland(tile) ? 60 : -90)),
  );
  const camera = cameraAt();
  const skyline = new Skyline();
  new Land(chart, LIGHTS.noon).draw(blank(), camera, skyline);
  expect(skyline.rowBefore(camera, 160, 1500)).toBeLessThan(camera.horizon - 15);
  expect([skyline.rowBefore(camera, 160, 500), skyline.rowBefore(camera, 20, 1500)]).toEqual([
    Infinity,
    Infinity,
  ]);
});

describe('sprites', () => {
  test('take the nearest baked angle', () => {
    expect([0, 2, 3, 90, -90, 358].map((aspect) => frameFor(aspect, 72))).toEqual([
      0, 0, 1, 18, 54, 0,
    ]);
  });

  test('do not creep: a ship closing from 1000 m to 250 m is cut afresh only four times, and never enlarged', () => {
    const wanted = Array.from({ length: 751 }, (_, closed) => 1500 / (1000 - closed));
    const scales = wanted.map((pixelsPerMetre) => cutScale(pixelsPerMetre, 20));
    expect(new Set(scales).size).toBe(5);
    expect(
      scales.every((scale, index) => scale >= wanted[index] && scale < wanted[index] * 1.42),
    ).toBe(true);
  });
});

describe('the pixel budget', () => {
  function settle(costOfMillion, refresh, delayAt = (_now) => 0) {
    const budget = new PixelBudget();
    budget.startOver(1920 * 1080);
    for (let now = 0; now < 20_000;) {
      const cost = (budget.pixels / 1e6) * costOfMillion;
      budget.learn(now, cost);
      now += Math.max(refresh, cost + 9) + delayAt(now);
    }
    return budget.pixels;
  }

  test('grows to the whole screen on a fast machine, and shrinks on a slow one until frames are on time', () => {
    expect([settle(2, 16.7), settle(20, 16.7)]).toEqual([2_100_000, 380_000]);
  });

  test('blurs the backdrop to end a stutter, but not to win the last few frames', () => {
    expect([settle(35, 16.7), settle(50, 16.7), settle(120, 16.7)]).toEqual([
      280_000, 200_000, 140_000,
    ]);
  });

  test('does not blur it for a busy moment', () => {
    expect(settle(30, 16.7, (now) => (now > 10_000 && now < 13_000 ? 15 : 0))).toBe(280_000);
  });

  test('does not blame the backdrop for a 30 Hz screen', () => {
    expect(settle(3, 33.3)).toBe(720_000);
  });
});
