// The chart's land as a finer, lit height field.
import { lazyTile } from '../pixels/tiles';

export interface Relief {
  /** In cells. */
  width: number;
  height: number;
  cellsPerTile: number;
  /** Above the sea; negative off the shore. */
  metres: Float32Array;
  colours: Int32Array;
  /** From 0, bare, to 255, forest. */
  trees: Uint8Array;
  /** For each tile, the highest ground in it or next to it. */
  ceilings: Float32Array;
  /** How dark the grain's shadows are, from 0 to 255, with the two flags below in its lowest bits. */
  surfaces: Uint8Array;
}

export const FACES_EAST = 1;
export const IS_WOOD = 2;

export const ridgeTile = lazyTile({
  seed: 19,
  bits: 8,
  cycles: [2, 48],
  falloff: 0.8,
  waveCount: 90,
});
