// A map as a few bands of land and water. The built-in maps are drawn in these terms too.
import type { Marker } from '../../levels/palette';

/** `[x, y, radius]` in tiles. */
export type Knot = readonly [number, number, number];

/** A band along a line of knots, as wide at each as its radius says. One knot is a round patch. */
export type Band = readonly Knot[];

export interface Ridge {
  knots: Band;
  /** Metres of height gained for each tile inland: 2 is a low spit, 12 a cliff. */
  steepness: number;
}

export interface Landscape {
  ridges: readonly Ridge[];
  /** Water cut through the ridges: fjords, passes and basins. */
  channels?: readonly Band[];
  /** Land that no channel cuts. */
  islets?: readonly Ridge[];
  /** Built, and so straight: breakwaters and piers. */
  walls?: readonly Band[];
  /** Metres of depth gained for each tile offshore. */
  shelf: number;
}

export interface MapDesign extends Landscape {
  seed: number;
  /** Land that only the scan shows. */
  mirages?: readonly Ridge[];
  /** Buildings move to the nearest tile of shore; everything else stays where it is put. */
  markers: readonly { marker: Marker; x: number; y: number }[];
}

/** In tiles. */
export interface Extent {
  width: number;
  height: number;
}

export function ridge(steepness: number, ...knots: Knot[]): Ridge {
  return { steepness, knots };
}

export function band(...knots: Knot[]): Band {
  return knots;
}
