/** RGBA straight from WebGL: the bottom row comes first, and the anchor counts from there. */
export interface Photograph {
  pixels: Uint8Array;
  width: number;
  height: number;
  anchorX: number;
  anchorY: number;
}

/** An image, the part of it that is not empty, and the anchor within the whole image. */
export interface Picture {
  image: ImageData;
  trim: { left: number; top: number; width: number; height: number };
  anchorX: number;
  anchorY: number;
}

/** Sums colour and coverage over blocks. Empty samples add nothing, so edges get no fringe. */
function sumBlocks({ pixels, width, height }: Photograph, shrink: number): Uint32Array {
  const columns = width / shrink;
  const sums = new Uint32Array(columns * (height / shrink) * 4);
  const samples = new Uint32Array(pixels.buffer, 0, width * height);
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor((height - 1 - y) / shrink) * columns;
    for (let x = 0; x < width; x++) {
      const sample = samples[y * width + x];
      if (sample >>> 24 === 0) {
        continue;
      }
      const block = (rowStart + Math.floor(x / shrink)) * 4;
      sums[block] += sample & 255;
      sums[block + 1] += (sample >>> 8) & 255;
      sums[block + 2] += (sample >>> 16) & 255;
      sums[block + 3] += 1;
    }
  }
  return sums;
}

export function develop(
  photograph: Photograph,
  { shrink, opacityLevels, faintest }: { shrink: number; opacityLevels: number; faintest: number },
): Picture {
  const sums = sumBlocks(photograph, shrink);
  const image = new ImageData(photograph.width / shrink, photograph.height / shrink);
  const steps = Math.min(opacityLevels - 1, shrink * shrink);
  let left = image.width;
  let top = image.height;
  let right = 0;
  let bottom = 0;
  for (let offset = 0; offset < sums.length; offset += 4) {
    const covered = sums[offset + 3];
    const coverage = covered / (shrink * shrink);
    const opacity = Math.round(coverage * steps) / steps;
    if (opacity === 0 || coverage < faintest) {
      continue;
    }
    image.data[offset] = sums[offset] / covered;
    image.data[offset + 1] = sums[offset + 1] / covered;
    image.data[offset + 2] = sums[offset + 2] / covered;
    image.data[offset + 3] = opacity * 255;
    const x = (offset / 4) % image.width;
    const y = Math.floor(offset / 4 / image.width);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return {
    image,
    trim: { left, top, width: right - left, height: bottom - top },
    anchorX: photograph.anchorX / shrink,
    anchorY: image.height - photograph.anchorY / shrink,
  };
}
