import type { Marker } from '../../src/game/subhunt/levels/palette';

/** `[x, y, radius]` in tiles. */
export type Knot = readonly [number, number, number];

/** Land along a line of knots, as wide at each as its radius says. One knot is a round island. */
export interface Ridge {
  knots: readonly Knot[];
  /** Metres of height gained for each tile inland: 2 is a low spit, 12 a cliff. */
  steepness: number;
}

export interface MapDesign {
  seed: number;
  ridges: readonly Ridge[];
  /** Metres of depth gained for each tile offshore. */
  shelf: number;
  /** Buildings move to the nearest tile of shore; everything else stays where it is put. */
  markers: readonly { marker: Marker; x: number; y: number }[];
}
