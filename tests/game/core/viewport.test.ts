import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isInView,
  MARGIN_PIXELS,
  panBy,
  toChart,
  toScreen,
  viewOfChart,
  viewOfPoints,
  zoomAt,
} from '../../../src/game/core/viewport';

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
