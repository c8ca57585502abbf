import type { Point } from '../../../core/geometry';
import type { Context } from '../../sheet/pen';
import type { ViewFrame } from '../frame';
import type { WorldView } from '../world/view';

/** The window in units, which are about a CSS pixel on a laptop and less on a phone. What the world tells is in units too. */
export interface StationFrame extends ViewFrame, Pick<WorldView, 'project' | 'silhouetteOf'> {
  width: number;
  height: number;
  /** CSS pixels to a unit. */
  scale: number;
  wayTo: (point: Point, elevation: number) => Point | null;
}

/** What a station lays over the world, or shows in place of it. */
export interface StationArt {
  still?: {
    /** It is painted again only when this changes. */
    reading: (frame: StationFrame) => unknown;
    /** With false it is not finished, and is painted again on the next frame. */
    paint: (context: Context, frame: StationFrame) => boolean | void;
  };
  paint?: (context: Context, frame: StationFrame) => void;
}
