/** The picture behind the sprites, built pixel by pixel and put on the canvas in one call. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly image: ImageData;
  readonly pixels: Int32Array;

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
    this.width = this.image.width;
    this.height = this.image.height;
    this.pixels = new Int32Array(this.image.data.buffer);
  }
}

/** A raster's width is a multiple of this, so that sea, sky and land can work in cells of columns. */
export const WIDTH_UNIT = 8;
