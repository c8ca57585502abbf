/** The picture behind the sprites, built pixel by pixel and put on the canvas in one call. */
export interface Raster {
  width: number;
  height: number;
  pixels: Int32Array;
}

/** The sea and the sky are worked out at every so many columns, and filled in between. */
export const CELL = 4;
