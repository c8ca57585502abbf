// All that the pointer does on the chart, by keyboard.
import type { Point } from '../../../core/geometry';
import type { Tile } from '../../levels/syntax';
import {
  deleteSelection,
  duplicateSelection,
  place,
  poseSelection,
  repaint,
  selectNext,
} from '../deeds';
import { fill, sweep } from '../map/brushes';
import { keptOnMap } from '../map/ground';
import { nudged, turnedTo } from '../posing';
import { selectionOf } from '../Workbench';
import type { Chart } from './Chart';
import { gripUnder } from './drags';
import { middleOf, screenOf, tileUnder } from './viewport';

export const ZOOM_STEP = 1.5;
const TURN_DEGREES = 15;
const STRIDE_TILES = 10;
const REACH_PIXELS = 16;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function crossOf(chart: Chart): Tile {
  return keptOnMap(chart.picture, chart.sketch.cursor ?? tileUnder(chart.view, chart.middle));
}

export function showCross(chart: Chart, cursor = crossOf(chart)): void {
  chart.draw({ cursor, showsCross: true, hoveredId: null });
  chart.reveal(cursor);
}

/** The arrows move the selection, unless there is none or a tool is in hand. */
function moveBy(chart: Chart, tiles: Point): void {
  const { bench } = chart;
  if (bench.state.tool === null && selectionOf(bench.state)) {
    poseSelection(bench, (picture, thing) => nudged(picture, thing, tiles), 'nudge');
    return;
  }
  const { column, row } = crossOf(chart);
  showCross(chart, keptOnMap(chart.picture, { column: column + tiles.x, row: row + tiles.y }));
}

function actAtCross(chart: Chart): void {
  const { bench } = chart;
  const { tool, brush } = bench.state;
  const cross = crossOf(chart);
  showCross(chart);
  if (tool === null) {
    const grip = gripUnder(chart, screenOf(chart.view, cross), REACH_PIXELS);
    bench.set({ selectedId: grip?.thing.id ?? null });
  } else if (tool !== 'brush') {
    place(bench, tool, cross);
  } else if (brush.mode === 'fill') {
    repaint(bench, (picture) => fill(picture, cross, brush.colour));
  } else {
    repaint(bench, (picture) => sweep(picture, brush, middleOf(cross), middleOf(cross)));
  }
}

/** False for a key that means nothing here. Shift makes a step long, or turns it round. */
export function pressKey(chart: Chart, key: string, hasShift: boolean): boolean {
  const { bench } = chart;
  const arrow = ARROWS[key];
  if (arrow) {
    const tiles = hasShift ? STRIDE_TILES : 1;
    moveBy(chart, { x: arrow.x * tiles, y: arrow.y * tiles });
    return true;
  }
  const way = hasShift ? -1 : 1;
  const turn = (): void =>
    poseSelection(
      bench,
      (_, thing) => turnedTo(thing, (thing.heading ?? 0) + way * TURN_DEGREES),
      'turn',
    );
  const deeds: Partial<Record<string, () => void>> = {
    enter: () => actAtCross(chart),
    ' ': () => actAtCross(chart),
    escape: () => bench.set(bench.state.tool === null ? { selectedId: null } : { tool: null }),
    delete: () => deleteSelection(bench),
    backspace: () => deleteSelection(bench),
    d: () => duplicateSelection(bench),
    n: () => selectNext(bench, way),
    r: turn,
    '+': () => chart.zoom(ZOOM_STEP),
    '=': () => chart.zoom(ZOOM_STEP),
    '-': () => chart.zoom(1 / ZOOM_STEP),
    '0': () => chart.frame(),
  };
  const deed = deeds[key.toLowerCase()];
  deed?.();
  return deed !== undefined;
}
