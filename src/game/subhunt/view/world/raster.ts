/** The picture behind the sprites, built pixel by pixel and put on the canvas in one call. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly image: ImageData;
  readonly pixels: Int32Array;
  /** For every four pixels of sea, how well they mirror a lamp, from 0 to 255. */
  readonly mirrors: Uint8Array;

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
    this.width = this.image.width;
    this.height = this.image.height;
    this.pixels = new Int32Array(this.image.data.buffer);
    this.mirrors = new Uint8Array(this.pixels.length / 4).fill(128);
  }
}

/** A raster's width is a multiple of this, so that sea, sky and land can work in cells of columns. */
export const WIDTH_UNIT = 8;
