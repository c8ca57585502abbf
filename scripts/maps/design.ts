import type { Marker } from '../../src/game/subhunt/levels/palette';

/** `[x, y, radius]` in tiles. */
export type Knot = readonly [number, number, number];

/** A band along a line of knots, as wide at each as its radius says. One knot is a round patch. */
export type Band = readonly Knot[];

export interface Ridge {
  knots: Band;
  /** Metres of height gained for each tile inland: 2 is a low spit, 12 a cliff. */
  steepness: number;
}

export interface MapDesign {
  seed: number;
  ridges: readonly Ridge[];
  /** Water cut through the ridges: fjords, passes and basins. */
  channels?: readonly Band[];
  /** Built, and so straight: breakwaters and piers. */
  walls?: readonly Band[];
  /** Land that only the scan shows. */
  mirages?: readonly Ridge[];
  /** Metres of depth gained for each tile offshore. */
  shelf: number;
  /** Buildings move to the nearest tile of shore; everything else stays where it is put. */
  markers: readonly { marker: Marker; x: number; y: number }[];
}

export function ridge(steepness: number, ...knots: Knot[]): Ridge {
  return { steepness, knots };
}

export function band(...knots: Knot[]): Band {
  return knots;
}
