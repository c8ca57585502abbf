// The sun or the moon, and the stars.
import { smoothstep, turnBetween } from '../../../../core/maths';
import { type Camera, RADIANS } from '../camera';
import { blend, mix, pack, rgb } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { sample, scatter } from '../pixels/tiles';
import { waveTile } from '../pixels/waveTile';
import type { Light } from '../weather/light';

/** How much of the sky cloud hides at a pixel, from 0 to 1. */
type CoverAt = (column: number, row: number) => number;

const SUN_RADIANS = 0.0135;
const MOON_RADIANS = 0.018;
const BLOOM_RADII = 2.6;
const MOON_SEAS = pack(...rgb(0x94a4c0));
const OUT_OF_VIEW_DEGREES = 60;

const STARS = Array.from({ length: 3600 }, (_, star) => ({
  bearing: 360 * scatter(star, 1),
  elevation: 0.015 + 0.4 * scatter(star, 2),
  brightness: 0.4 + 2.2 * scatter(star, 3) ** 4,
  colour: pack(...mix(rgb(0xc0d8ff), rgb(0xfff0d8), scatter(star, 4))),
}));

export function drawStars(
  { pixels, width }: Raster,
  camera: Camera,
  light: Light,
  coverAt: CoverAt,
): void {
  const night = smoothstep(0.75, 1, light.darkness) * smoothstep(0.8, 0.3, light.weather.overcast);
  if (night < 0.1) {
    return;
  }
  for (const { bearing, elevation, brightness, colour } of STARS) {
    const offView = turnBetween(camera.heading, bearing);
    if (Math.abs(offView) > camera.halfViewDegrees) {
      continue;
    }
    const x = width / 2 + Math.tan(offView * RADIANS) * camera.focal;
    const y = camera.horizon - elevation * camera.focal;
    if (x < 0 || x >= width - 1 || y < 0 || y >= camera.horizon - 1) {
      continue;
    }
    const column = Math.floor(x);
    const row = Math.floor(y);
    const shine =
      256 * brightness * night * smoothstep(0, 0.08, elevation) * (1 - coverAt(column, row)) ** 2;
    // Shared between two columns, a star glides as the periscope turns.
    const at = row * width + column;
    pixels[at] = blend(pixels[at], colour, Math.min(256, shine * (1 - (x - column))) | 0);
    pixels[at + 1] = blend(pixels[at + 1], colour, Math.min(256, shine * (x - column)) | 0);
  }
}

export function drawSun(
  { pixels, width }: Raster,
  camera: Camera,
  light: Light,
  coverAt: CoverAt,
): void {
  const { bearing, elevationDegrees, colour, isMoon } = light.sun;
  const offView = turnBetween(camera.heading, bearing);
  if (Math.abs(offView) > OUT_OF_VIEW_DEGREES) {
    return;
  }
  const centreX = width / 2 + Math.tan(offView * RADIANS) * camera.focal;
  const centreY = camera.horizon - elevationDegrees * RADIANS * camera.focal;
  const radius = (isMoon ? MOON_RADIANS : SUN_RADIANS) * camera.focal;
  const reach = radius * BLOOM_RADII;
  const { sunshine, overcast } = light.weather;
  const edge = 1 + 0.3 * radius * overcast;
  const packed = pack(...colour);
  const lastRow = Math.min(camera.horizon - 1, centreY + reach);
  const lastColumn = Math.min(width - 1, centreX + reach);
  for (let row = Math.max(0, Math.floor(centreY - reach)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.floor(centreX - reach)); column <= lastColumn; column++) {
      const across = (column - centreX) / radius;
      const down = (row - centreY) / radius;
      const distance = radius * Math.sqrt(across * across + down * down);
      const disc = 1 - smoothstep(radius - edge, radius + edge, distance);
      const fade = 1 - smoothstep(0, reach, distance);
      const seas = isMoon && disc > 0 ? disc * moonSeasAt(across, down) : 0;
      const share =
        Math.max(disc, 0.7 * fade * fade) *
        Math.sqrt(sunshine) *
        (1 - (0.1 + 0.6 * overcast) * coverAt(column, row));
      const at = row * width + column;
      pixels[at] = blend(pixels[at], blend(packed, MOON_SEAS, (seas * 256) | 0), (share * 256) | 0);
    }
  }
}

function moonSeasAt(across: number, down: number): number {
  const tile = waveTile();
  const depth =
    sample(tile, 40 + across * 5, 70 + down * 5) + 0.35 * sample(tile, across * 19, down * 19);
  return 0.6 * smoothstep(-0.3, 1, depth);
}
