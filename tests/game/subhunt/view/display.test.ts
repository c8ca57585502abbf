import { expect, test } from 'vitest';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { createChart } from '../../../../src/game/subhunt/sim/chart';
import {
  adjustDisplay,
  createDisplay,
  panScan,
} from '../../../../src/game/subhunt/view/adjustDisplay';
import { scanViewport } from '../../../../src/game/subhunt/view/panel/scanViewport';

const BOAT = { x: 3000, y: 2000 };
const CHART = createChart(320, 200, new Int16Array(64_000).fill(-90));

test('the scan zooms from the whole chart to eight times', () => {
  const display = createDisplay();
  const zooms = (['scanOut', 'scanOut', 'scanIn', 'scanIn', 'scanIn', 'scanIn'] as const).map(
    (control) => {
      adjustDisplay(display, control, BOAT);
      return display.scanZoom;
    },
  );
  expect(zooms).toEqual([1, 1, 2, 4, 8, 8]);
});

test('panning takes the scan off the boat, stops at the edge, and the lock brings it back', () => {
  const display = createDisplay();
  for (let tick = 0; tick < 100; tick++) {
    panScan(display, CHART, BOAT, { x: 1, y: 0 });
  }
  expect(display.scanCentre).toEqual({ x: 4800, y: 2000 });
  adjustDisplay(display, 'scanLock', BOAT);
  expect(display.scanCentre).toBeNull();
});

test.each([
  { width: 200, height: 190, way: { x: 1, y: 0 } },
  { width: 400, height: 200, way: { x: 0, y: 1 } },
])(
  'on a chart of $width by $height, the scan pans back from the edge at once',
  ({ width, height, way }) => {
    const chart = createChart(width, height, new Int16Array(width * height).fill(-90));
    const display = createDisplay();
    const shown = () => scanViewport(chart, display.scanZoom, display.scanCentre ?? BOAT);
    for (let tick = 0; tick < 100; tick++) {
      panScan(display, chart, BOAT, way);
    }
    const atEdge = shown();
    panScan(display, chart, BOAT, { x: -way.x, y: -way.y });
    expect(distanceBetween(atEdge, shown())).toBeCloseTo(atEdge.width / 40);
  },
);
