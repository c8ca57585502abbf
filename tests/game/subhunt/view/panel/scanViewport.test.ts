import { describe, expect, it } from 'vitest';
import { createChart } from '../../../../../src/game/subhunt/sim/chart';
import { centreOf } from '../../../../../src/game/subhunt/view/paint/shapes';
import {
  onScanScreen,
  SCAN_SCREEN,
  scanViewport,
} from '../../../../../src/game/subhunt/view/panel/scanViewport';

const chart = createChart(320, 200, new Int16Array(320 * 200));

describe('the scan viewport', () => {
  it('shows the whole chart at zoom 1, wherever the boat is', () => {
    expect(scanViewport(chart, 1, { x: 100, y: 3900 })).toMatchObject({
      x: expect.closeTo(0),
      y: expect.closeTo(0),
      width: expect.closeTo(6400),
      height: expect.closeTo(4000),
    });
  });

  it.each([2, 4, 8])('centres on a point in open water at zoom %i', (zoom) => {
    const point = { x: 3000, y: 2200 };
    const viewport = scanViewport(chart, zoom, point);
    expect(viewport.width).toBeCloseTo(6400 / zoom);
    expect(onScanScreen(viewport, point).x).toBeCloseTo(centreOf(SCAN_SCREEN).x);
    expect(onScanScreen(viewport, point).y).toBeCloseTo(centreOf(SCAN_SCREEN).y);
  });

  it('stops at the edges of the chart', () => {
    const viewport = scanViewport(chart, 4, { x: -500, y: 9000 });
    expect(viewport.x).toBe(0);
    expect(viewport.y + viewport.height).toBeCloseTo(4000);
  });

  it('centres a chart of another shape', () => {
    const tall = createChart(50, 200, new Int16Array(50 * 200));
    expect(centreOf(scanViewport(tall, 1, { x: 0, y: 0 })).x).toBeCloseTo(500);
  });
});
