import { useMemo, useState } from 'react';
import type { Point } from '../../../game/core/geometry';
import {
  isInView,
  keepOnChart,
  MARGIN_PIXELS,
  panBy,
  type Size,
  viewOfChart,
  viewOfPoints,
  type Viewport,
  zoomAt,
} from '../../../game/core/viewport';

export interface Viewing {
  view: Viewport;
  pan: (by: Point) => void;
  /** Round the middle, unless an anchor on the screen is given. */
  zoom: (factor: number, anchor?: Point) => void;
  /** Pans, if this point of the chart is out of sight. */
  reveal: (point: Point) => void;
  frame: (points: readonly Point[] | undefined) => void;
}

/** Until it is moved, the view keeps the framed points in sight whatever its size. */
export function useViewport(size: Size, chart: Size, first: readonly Point[] | undefined): Viewing {
  const [state, setState] = useState<{ framed?: readonly Point[]; moved?: Viewport }>({
    framed: first,
  });
  const viewOf = useMemo(
    () =>
      ({ framed, moved }: typeof state): Viewport => {
        const fitted = framed ? viewOfPoints(size, framed) : viewOfChart(size, chart);
        return keepOnChart({ ...(moved ?? fitted), ...size }, chart);
      },
    [size, chart],
  );
  const move = (change: (view: Viewport) => Viewport): void =>
    setState((before) => ({ moved: change(viewOf(before)) }));
  const view = useMemo(() => viewOf(state), [viewOf, state]);
  return {
    view,
    pan: (by) => move((before) => panBy(before, chart, by)),
    zoom: (factor, anchor = { x: size.width / 2, y: size.height / 2 }) =>
      move((before) => zoomAt(before, chart, factor, anchor)),
    reveal: (point) => {
      if (!isInView(view, point, -MARGIN_PIXELS)) {
        move((before) => ({ ...before, centre: point }));
      }
    },
    frame: (framed) => setState({ framed }),
  };
}
