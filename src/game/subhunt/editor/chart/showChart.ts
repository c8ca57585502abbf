import { contextOf } from '../../../canvas';
import type { Box } from '../../../core/geometry';
import { signalsOf } from '../../view/paint/palette';
import { type Context, fillBox, strokeBox, traceBox } from '../../view/paint/shapes';
import { climateOf } from '../fields';
import type { Thing } from '../things';
import { type BenchState, selectionOf } from '../Workbench';
import type { Chart } from './Chart';
import { paintFault, paintLanes, paintSelection, paintTool } from './paintAids';
import { paintGrid } from './paintGrid';
import { paintLabels } from './paintLabels';
import { paintThings } from './paintThings';
import { type Scene, sceneOf } from './scene';
import { Terrain } from './Terrain';
import { toScreen } from './viewport';

const BEYOND_MAP = '#0b141b';
const UNSHADED_SEA = '#0a2646';
const NEATLINE = { colour: '#5b7480', width: 1.5 };

export interface ChartOptions {
  hasSafeColours: boolean;
  nameOf: (thing: Thing) => string;
  onFrame: () => void;
}

function mapBoxOf({ view, picture }: Scene): Box {
  const { pixelsPerTile } = view;
  const corner = toScreen(view, { x: 0, y: 0 });
  return {
    ...corner,
    width: picture.width * pixelsPerTile,
    height: picture.height * pixelsPerTile,
  };
}

/** False while the terrain needs another frame. */
function paintFrame(context: Context, scene: Scene, terrain: Terrain, pixelRatio: number): boolean {
  const map = mapBoxOf(scene);
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  fillBox(context, { ...scene.view, x: 0, y: 0 }, BEYOND_MAP);
  context.save();
  fillBox(context, map, UNSHADED_SEA);
  traceBox(context, map);
  context.clip();
  terrain.show(scene.picture, climateOf(scene.state.syntax));
  const isDone = terrain.draw(context, scene.view, pixelRatio);
  context.restore();
  paintGrid(context, scene.view, map);
  strokeBox(context, map, NEATLINE);
  paintLanes(context, scene);
  paintFault(context, scene);
  paintThings(context, scene);
  paintSelection(context, scene);
  paintLabels(context, scene);
  paintTool(context, scene);
  return isDone;
}

/** Keeps the selection in sight, and frames a map that has changed its size. */
function follow(chart: Chart, state: BenchState, before: BenchState): void {
  const [now, then] = [state, before].map(({ map }) => map.picture);
  const tile = selectionOf(state)?.tile;
  const hasSelectionChanged = state.selectedId !== before.selectedId || state.gesture === 'nudge';
  if (now.width !== then.width || now.height !== then.height) {
    chart.frame();
  } else if (tile && hasSelectionChanged) {
    chart.reveal(tile);
  }
}

/** Draws a frame whenever something has changed, and none otherwise. Gives the function that stops it. */
export function showChart(
  canvas: HTMLCanvasElement,
  chart: Chart,
  options: ChartOptions,
): () => void {
  const context = contextOf(canvas, { alpha: false });
  const look = { signals: signalsOf(options), nameOf: options.nameOf };
  const terrain = new Terrain();
  let request: number | null = null;

  const paint = (): void => {
    request = null;
    const width = Math.round(chart.view.width * devicePixelRatio);
    const height = Math.round(chart.view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    if (!paintFrame(context, sceneOf(chart, look), terrain, devicePixelRatio)) {
      askForFrame();
    }
    options.onFrame();
  };
  const askForFrame = (painted?: Box): void => {
    if (painted) {
      terrain.touch(painted);
    }
    request ??= requestAnimationFrame(paint);
  };

  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0 && contentRect.height > 0) {
      chart.resize({ width: contentRect.width, height: contentRect.height });
    }
  });
  observer.observe(canvas);
  chart.watch(askForFrame);
  const unsubscribe = chart.bench.store.subscribe((state, before) => {
    follow(chart, state, before);
    askForFrame();
  });
  return () => {
    observer.disconnect();
    chart.watch(null);
    unsubscribe();
    cancelAnimationFrame(request ?? 0);
  };
}
