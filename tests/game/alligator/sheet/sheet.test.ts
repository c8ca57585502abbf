import { expect, test } from 'vitest';
import { centreOf } from '../../../../src/game/alligator/chart/grid';
import type { Force } from '../../../../src/game/alligator/raids/raid';
import { shoreDistances } from '../../../../src/game/alligator/sheet/ground/shoreDistance';
import { spreadOut } from '../../../../src/game/alligator/sheet/spreadOut';
import { underWay } from '../../../../src/game/alligator/sheet/underWay';
import { distanceBetween, type Point } from '../../../../src/game/core/geometry';
import { chartOf } from '../charts';
import { distanceToShore } from '../soundings';

const CORNER = { x: 0, y: 0 };

test('the engraved shore agrees with the one that the rules use', () => {
  const chart = chartOf('drewrys-bluff');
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
