import { BufferAttribute, BufferGeometry } from 'three';

const TILE_PIXELS = 8;

/** Strips in clip space over those parts of an RGBA image that are not all zero. */
export function tilesOver(image: {
  pixels: Float32Array;
  width: number;
  height: number;
}): BufferGeometry {
  const { pixels, width, height } = image;
  const corners: number[] = [];
  const isUsed = new Uint8Array(Math.ceil(width / TILE_PIXELS) + 1);
  for (let row = 0; row < height; row += TILE_PIXELS) {
    isUsed.fill(0);
    for (let y = row; y < Math.min(row + TILE_PIXELS, height); y++) {
      for (let x = 0; x < width; x++) {
        if (pixels[(y * width + x) * 4 + 3] !== 0) {
          isUsed[Math.floor(x / TILE_PIXELS)] = 1;
        }
      }
    }
    const [bottom, top] = [row, row + TILE_PIXELS].map((y) => (2 * y) / height - 1);
    let first = isUsed.indexOf(1);
    while (first >= 0) {
      const end = isUsed.indexOf(0, first);
      const [left, right] = [first, end].map((tile) => (2 * tile * TILE_PIXELS) / width - 1);
      corners.push(left, bottom, 0, right, bottom, 0, right, top, 0);
      corners.push(left, bottom, 0, right, top, 0, left, top, 0);
      first = isUsed.indexOf(1, end);
    }
  }
  const positions = new BufferAttribute(new Float32Array(corners), 3);
  return new BufferGeometry().setAttribute('position', positions);
}
