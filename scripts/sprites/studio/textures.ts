import {
  CanvasTexture,
  Color,
  DataTexture,
  FloatType,
  LinearFilter,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
} from 'three';
import type { Livery } from '../kit/livery';
import type { Paint } from '../kit/paints';
import { seededRandom } from '../kit/random';

const NOISE_PIXELS = 256;

export function noiseTexture(): DataTexture {
  const random = seededRandom(1);
  const bytes = Uint8Array.from({ length: NOISE_PIXELS ** 2 * 4 }, () => random(0, 256));
  const texture = new DataTexture(bytes, NOISE_PIXELS, NOISE_PIXELS);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export function liveryTexture(livery: Livery): CanvasTexture {
  const texture = new CanvasTexture(livery.canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.minFilter = LinearFilter;
  texture.generateMipmaps = false;
  return texture;
}

/** A row for each paint: its colour and wetness, then its livery, wear, gloss and glow. */
export function paletteTexture(paints: Paint[]): DataTexture {
  const rows = paints.map(({ colour, hasLivery, wear = 0, gloss = 0, wet = 0, glow = 0 }) => {
    const { r, g, b } = new Color(colour);
    return [r, g, b, wet, hasLivery ? 1 : 0, wear, gloss, glow];
  });
  const numbers = new Float32Array(rows.flat());
  const texture = new DataTexture(numbers, 2, paints.length, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}
