import { distanceBetween, type Point } from '../../../core/geometry';
import type { Camera } from './camera';
import type { Cutouts } from './sprites/cutouts';
import { clarityAt, type Light } from './weather/light';
import type { Skyline } from './land/skyline';

/** What everything in one frame is drawn with. */
export interface Stage {
  camera: Camera;
  skyline: Skyline;
  cutouts: Cutouts;
  light: Light;
  seconds: number;
}

/** Something to draw, and how far off it is, so that all can be sorted far to near. */
export interface Drawable {
  distance: number;
  draw: (context: CanvasRenderingContext2D) => void;
}

export interface Spot extends Point {
  /** Metres above the sea. */
  z: number;
}

/** By the range, not the distance along the view, as the rules go by the range. With a `reach`, a thing shows that many times further than a ship. */
export function clarityOf({ light, camera }: Stage, point: Point, reach = 1): number {
  return clarityAt(light, distanceBetween(camera, point) / reach);
}
