// What one press of the pointer does, from going down to coming up. Points are on the screen.
import type { Point } from '../../../core/geometry';
import { add } from '../changes';
import { keepPainting, place, poseSelection, repaint } from '../deeds';
import { fill, sweep } from '../map/brushes';
import { copyOf, isOnMap, keptOnMap } from '../map/ground';
import { unwrittenThing } from '../things';
import { selectionOf } from '../Workbench';
import type { Chart } from './Chart';
import { dragged, type Grip, gripAt } from './grips';
import { middleOf, tileUnder } from './viewport';

/** With a figure in hand, only a press right on a thing takes hold of it. */
const PLACING_REACH_PIXELS = 9;

export interface Drag {
  move: (to: Point) => void;
  /** A tap is a press that never moved. */
  finish: (isTap: boolean) => void;
}

export function panning(chart: Chart, from: Point, onTap?: () => void): Drag {
  let last = from;
  return {
    move(to) {
      chart.pan({ x: to.x - last.x, y: to.y - last.y });
      last = to;
    },
    finish(isTap) {
      if (isTap) {
        onTap?.();
      }
    },
  };
}

function holding(chart: Chart, grip: Grip, from: Point): Drag {
  let held = grip.thing;
  chart.bench.set({ selectedId: held.id });
  return {
    move(to) {
      held = dragged(chart.view, chart.picture, grip, from, to);
      chart.draw({ held });
    },
    finish(isTap) {
      if (!isTap) {
        poseSelection(chart.bench, () => held);
      }
    },
  };
}

function painting(chart: Chart, from: Point): Drag {
  const picture = copyOf(chart.picture);
  let last = middleOf(tileUnder(chart.view, from));
  const move = (to: Point): void => {
    const next = middleOf(tileUnder(chart.view, to));
    chart.draw({ picture }, sweep(picture, chart.bench.state.brush, last, next));
    last = next;
  };
  move(from);
  return { move, finish: () => keepPainting(chart.bench, picture) };
}

function stringing(chart: Chart, from: Point): Drag {
  const tileAt = (point: Point) => keptOnMap(chart.picture, tileUnder(chart.view, point));
  const tile = tileAt(from);
  let farTile = tile;
  return {
    move(to) {
      farTile = tileAt(to);
      chart.draw({ held: { ...unwrittenThing('minestring', tile), id: 'new', farTile } });
    },
    finish(isTap) {
      if (isTap) {
        place(chart.bench, 'minestring', tile);
      } else {
        chart.bench.edit((present) => add(present, 'minestring', [tile, farTile]));
      }
    },
  };
}

export function gripUnder(chart: Chart, point: Point, reachPixels: number): Grip | null {
  const { state } = chart.bench;
  const reach = state.tool === null ? reachPixels : Math.min(reachPixels, PLACING_REACH_PIXELS);
  return state.tool === 'brush'
    ? null
    : gripAt(chart.view, state.things, selectionOf(state), point, reach);
}

export function beginDrag(chart: Chart, from: Point, reachPixels: number): Drag {
  const { bench } = chart;
  const { tool, brush } = bench.state;
  const tile = tileUnder(chart.view, from);
  const grip = gripUnder(chart, from, reachPixels);
  if (grip) {
    return holding(chart, grip, from);
  }
  if (tool === 'brush' && brush.mode !== 'fill') {
    return painting(chart, from);
  }
  if (tool === null || !isOnMap(chart.picture, tile)) {
    return panning(chart, from, () => bench.set({ selectedId: null }));
  }
  if (tool === 'brush') {
    return panning(chart, from, () => repaint(bench, (map) => fill(map, tile, brush.colour)));
  }
  return tool === 'minestring'
    ? stringing(chart, from)
    : panning(chart, from, () => place(bench, tool, tile));
}
