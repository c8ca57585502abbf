/** A raster's width is a multiple of this, so that sea, sky and land can work in cells of columns. */
export const WIDTH_UNIT = 8;

/** The sea is worked out at every so many columns, and filled in between. */
export const SEA_CELL = 4;

/** The picture behind the sprites, built pixel by pixel and put on the canvas in one call. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  /** How the sea leans at each edge of each cell, in the steps of `seaColours.ts`. */
  readonly tilts: Uint8Array;

  constructor(width: number, height: number) {
    this.width = Math.floor(width);
    this.height = Math.floor(height);
    this.pixels = new Int32Array(this.width * this.height);
    this.tilts = new Uint8Array((this.width / SEA_CELL + 1) * this.height);
  }

  putOn(context: CanvasRenderingContext2D): void {
    const bytes = new Uint8ClampedArray(this.pixels.buffer);
    context.putImageData(new ImageData(bytes, this.width, this.height), 0, 0);
  }
}
