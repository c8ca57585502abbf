// The one texture that water, cloud, ground and smoke all read. It repeats.
import type { DataTexture } from 'three';
import { clamp, lerp } from '../../../core/maths';
import { scatter } from '../../scatter';
import { repeatingTexture } from '../repeatingTexture';

const SIZE = 256;
const WAVES = 44;
const FULL_TURN = 2 * Math.PI;

/** Smooth, from 0 to 1, with features about one unit wide. */
export function noiseAt(x: number, y: number, salt = 0, period = 2 ** 20): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const ease = (share: number) => share * share * (3 - 2 * share);
  const corner = (east: number, south: number) =>
    scatter((column + east) % period, (row + south) % period, salt);
  const across = ease(x - column);
  return lerp(
    lerp(corner(0, 0), corner(1, 0), across),
    lerp(corner(0, 1), corner(1, 1), across),
    ease(y - row),
  );
}

function billows(x: number, y: number, periods: readonly number[], falloff: number): number {
  let sum = 0;
  let weight = 1;
  for (const period of periods) {
    sum += weight * (noiseAt(x * period, y * period, period, period) - 0.5);
    weight *= falloff;
  }
  return sum;
}

/** Each fits a whole number of times across the tile and down it. */
function waveTrain(): { east: number; south: number; phase: number; length: number }[] {
  return Array.from({ length: WAVES }, (_, wave) => {
    const count = 2.5 * 11 ** (wave / WAVES);
    const bearing = 0.6 + 2.4 * (scatter(wave, 1) - 0.5);
    const east = Math.round(count * Math.sin(bearing));
    const south = Math.round(count * Math.cos(bearing));
    return { east, south, phase: scatter(wave, 2), length: Math.hypot(east, south) };
  });
}

function paint(): Uint8Array {
  const bytes = new Uint8Array(SIZE * SIZE * 4);
  const waves = waveTrain();
  const byteOf = (value: number) => 255 * clamp(0.5 + value, 0, 1);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const x = (pixel % SIZE) / SIZE;
    const y = Math.floor(pixel / SIZE) / SIZE;
    let slopeEast = 0;
    let slopeSouth = 0;
    for (const { east, south, phase, length } of waves) {
      const slope = Math.cos(FULL_TURN * (east * x + south * y + phase)) / length;
      slopeEast += slope * east;
      slopeSouth += slope * south;
    }
    bytes[pixel * 4] = byteOf(slopeEast * 0.045);
    bytes[pixel * 4 + 1] = byteOf(slopeSouth * 0.045);
    bytes[pixel * 4 + 2] = byteOf(0.8 * billows(x, y, [5, 11, 23, 47, 97], 0.52));
    bytes[pixel * 4 + 3] = byteOf(0.6 * billows(x, y, [16, 33, 64, 128], 0.8));
  }
  return bytes;
}

let painted: Uint8Array | undefined;

/** Red and green are the slope of waves, blue is billows and alpha is grain, each about 0.5. */
export function noiseTexture(): DataTexture {
  painted ??= paint();
  return repeatingTexture(painted, SIZE);
}
