import type { Box, Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { TILE_METRES, type Chart } from '../../sim/chart';

export const SCAN_SCREEN: Box = { x: 4, y: 24, width: 272, height: 170 };

function keepInside(centre: number, shown: number, whole: number): number {
  return shown >= whole ? (whole - shown) / 2 : clamp(centre - shown / 2, 0, whole - shown);
}

/** The part of the chart that the scan shows, in metres. A chart too small to fill it is centred. */
export function scanViewport(chart: Chart, zoom: number, centre: Point): Box {
  const chartWidth = chart.width * TILE_METRES;
  const chartHeight = chart.height * TILE_METRES;
  const fitted = Math.max(chartWidth / SCAN_SCREEN.width, chartHeight / SCAN_SCREEN.height);
  const width = (SCAN_SCREEN.width * fitted) / zoom;
  const height = (SCAN_SCREEN.height * fitted) / zoom;
  const x = keepInside(centre.x, width, chartWidth);
  const y = keepInside(centre.y, height, chartHeight);
  return { x, y, width, height };
}

export function onScanScreen(viewport: Box, { x, y }: Point): Point {
  const unitsPerMetre = SCAN_SCREEN.width / viewport.width;
  return {
    x: SCAN_SCREEN.x + (x - viewport.x) * unitsPerMetre,
    y: SCAN_SCREEN.y + (y - viewport.y) * unitsPerMetre,
  };
}
