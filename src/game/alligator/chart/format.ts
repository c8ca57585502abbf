// The layout of a chart file, which docs/charts.md describes.
import * as z from 'zod/mini';
import { LAYERS } from './layers';
import { PLACE_IDS, type PlaceId } from './places';

export const FORMAT_NAME = 'alligator-chart';
export const FORMAT_VERSION = 1;

export const VERSION_OFFSET = FORMAT_NAME.length;
export const CHECKSUM_OFFSET = VERSION_OFFSET + 1;
export const BODY_OFFSET = CHECKSUM_OFFSET + 4;

const MOST_CELLS_A_SIDE = 2048;
const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

const side = z.int().check(z.gte(1), z.lte(MOST_CELLS_A_SIDE));
const positive = z.number().check(z.positive());

const packingSchema = z.object({
  columns: side,
  rows: side,
  cellMetres: positive,
  /** Cells from one knot to the next. */
  stride: side,
  /** What one unit of a knot, and of a cell's correction, is worth. */
  knotStep: positive,
  correctionStep: positive,
});

export const headerSchema = z.object({
  place: z.enum(PLACE_IDS),
  bounds: z.object({ north: z.number(), south: z.number(), west: z.number(), east: z.number() }),
  layers: z.record(z.enum(LAYERS), packingSchema),
});

export type Packing = z.infer<typeof packingSchema>;

/** Relative to the site, or to `public/`. */
export function chartPath(place: PlaceId): string {
  return `charts/${place}.chart`;
}

export function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, FNV_PRIME), FNV_OFFSET_BASIS) >>> 0;
}

/** The knot that the three known ones round it would make, if all four lay in a plane. */
export function predictKnot(knots: Int32Array, index: number, width: number): number {
  const west = index % width > 0 ? knots[index - 1] : 0;
  const north = index >= width ? knots[index - width] : 0;
  const northWest = index % width > 0 && index >= width ? knots[index - width - 1] : 0;
  return west + north - northWest;
}
