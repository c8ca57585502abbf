import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf } from '../../../../src/game/alligator/chart/grid';
import { loadChart } from '../../../../src/game/alligator/raids/loadTheatre';
import type { Force } from '../../../../src/game/alligator/raids/raid';
import { shoreDistances } from '../../../../src/game/alligator/sheet/ground/shoreDistance';
import { spreadOut } from '../../../../src/game/alligator/sheet/spreadOut';
import { underWay } from '../../../../src/game/alligator/sheet/underWay';
import {
  isInView,
  MARGIN_PIXELS,
  panBy,
  toChart,
  toScreen,
  viewOfChart,
  viewOfPoints,
  zoomAt,
} from '../../../../src/game/core/viewport';
import { distanceBetween, type Point } from '../../../../src/game/core/geometry';
import { distanceToShore } from '../soundings';

const CHART = { width: 20_000, height: 15_000 };
const SIZE = { width: 900, height: 600 };
const VIEW = { ...SIZE, centre: { x: 9000, y: 7000 }, metresPerPixel: 5 };
const CORNER = { x: 0, y: 0 };

test('zooming holds the point under the pointer, from 300 m across to the whole chart', () => {
  const anchor = { x: 700, y: 100 };
  expect(toScreen(zoomAt(VIEW, CHART, 3, anchor), toChart(VIEW, anchor))).toEqual({
    x: expect.closeTo(700),
    y: expect.closeTo(100),
  });
  expect(zoomAt(VIEW, CHART, 1e6, anchor).metresPerPixel * SIZE.width).toBeCloseTo(300);
  expect(zoomAt(VIEW, CHART, 1e-6, anchor)).toEqual(viewOfChart(SIZE, CHART));
});

test('panning stops at the border', () => {
  expect(toScreen(panBy(VIEW, CHART, { x: 1e5, y: 1e5 }), CORNER)).toEqual({
    x: MARGIN_PIXELS,
    y: MARGIN_PIXELS,
  });
});

test('a view of any points holds them all', () => {
  const points = fc.array(fc.record({ x: fc.nat(20_000), y: fc.nat(15_000) }), { minLength: 1 });
  fc.assert(
    fc.property(points, (all) => {
      expect(
        all.filter((point) => !isInView(viewOfPoints(SIZE, all), point, -MARGIN_PIXELS)),
      ).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('the engraved shore agrees with the one that the rules use', async () => {
  const chart = await loadChart('drewrys-bluff', (path) => readFile(`public/${path}`));
  const grid = shoreDistances(chart);
  const cells = [...grid.values.keys()].filter(
    (cell) => cell % 97 === 0 && Math.abs(grid.values[cell]) < 200,
  );
  const errors = cells.map((cell) =>
    Math.abs(grid.values[cell] - distanceToShore(chart, centreOf(grid, cell))),
  );
  expect(cells.length).toBeGreaterThan(100);
  expect(Math.max(...errors)).toBeLessThan(2);
});

test('pins on one spot step apart, and the first stays', () => {
  const [first, second, third] = spreadOut([CORNER, CORNER, CORNER]);
  expect(first).toEqual(CORNER);
  expect(Math.min(distanceBetween(first, second), distanceBetween(second, third))).toBeGreaterThan(
    20,
  );
});

test('a ship on passage waits, sails her route by the clock, and stops at its end', () => {
  const route = [
    { x: 1852, y: 0 },
    { x: 1852, y: 1852 },
  ];
  const ship: Force<Point> = {
    kind: 'frigate',
    at: CORNER,
    heading: 0,
    duty: { kind: 'passage', route, knots: 2, departsMinutes: 60 },
  };
  const at = (minutes: number) => Object.values(underWay(ship, minutes * 60).at).map(Math.round);
  expect([at(30), at(105), at(500)]).toEqual([
    [0, 0],
    [1852, 926],
    [1852, 1852],
  ]);
});
