// Water on the periscope's glass. It bends the backdrop, so it is drawn into it.
import { distanceBetween } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { BOAT } from '../../../sim/boatSpec';
import type { GameEvent } from '../../../sim/events';
import type { State } from '../../../sim/state';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { blend, pack } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { sample, scatter } from '../pixels/tiles';
import { waveTile } from '../pixels/waveTile';
import type { Stage } from '../stage';

/** The sea still covers much of the glass at this depth. */
const AWASH_DEPTH_METRES = BOAT.submergedMetres - 1;
const SHEET_SECONDS = 1.1;
const SOAKED = { drops: 34, seconds: 3.6 };
const SPLASH_METRES = 85;
const SPLASHED_DROPS = 16;
const RAINDROP_SECONDS = 3.2;
/** Of the picture's height. */
const DROP_RADIUS = { least: 0.007, most: 0.026 };
const RIM = pack(8, 16, 22);
const GLINT = pack(255, 255, 255);

interface Drop {
  seed: number;
  /** From 0, as it lands, to 1, when it has run off or dried. */
  age: number;
  size: number;
}

export class LensWater {
  #surfacedAt = -Infinity;
  #splashedAt = -Infinity;

  /** Call it once a tick. */
  follow({ boat, tick }: State, events: readonly GameEvent[]): void {
    const now = tick / TICKS_PER_SECOND;
    if (boat.depth > AWASH_DEPTH_METRES) {
      this.#surfacedAt = now;
    }
    const isSplashed = events.some(
      (event) =>
        (event.type === 'shellSplash' || event.type === 'thrownSplash' || event.type === 'blast') &&
        distanceBetween(boat, event.at) < SPLASH_METRES,
    );
    if (isSplashed && now > this.#splashedAt + SOAKED.seconds) {
      this.#splashedAt = now;
    }
  }

  draw(raster: Raster, stage: Stage): void {
    const { camera, light, seconds } = stage;
    const drained = Math.max(0, seconds - this.#surfacedAt) / SHEET_SECONDS;
    if (drained < 1 && !camera.isCalm) {
      drawSheet(raster, drained, seconds);
    }
    const raindrops = Array.from({ length: light.weather.fall?.onLens ?? 0 }, (_, index): Drop => {
      const turns = seconds / RAINDROP_SECONDS + scatter(index, 0);
      return { seed: index + 100 * Math.floor(turns), age: turns % 1, size: 0.6 };
    });
    const drops = [
      ...dropsSince(this.#surfacedAt, SOAKED.drops, seconds),
      ...dropsSince(this.#splashedAt, SPLASHED_DROPS, seconds),
      ...raindrops,
    ];
    for (const drop of drops.filter(({ age }) => age > 0 && age < 1)) {
      drawDrop(raster, stage, drop);
    }
  }
}

function dropsSince(wetAt: number, count: number, seconds: number): Drop[] {
  const age = (seconds - wetAt) / SOAKED.seconds;
  return Array.from({ length: age < 1 ? count : 0 }, (_, index) => ({
    seed: index + count * Math.round(wetAt * TICKS_PER_SECOND),
    age: age * (1 + scatter(index, 9)),
    size: 1,
  }));
}

/** The film that drains down the glass in tongues, and ripples what is seen through it. */
function drawSheet({ pixels, width, height }: Raster, drained: number, seconds: number): void {
  const tile = waveTile();
  const edges = Float32Array.from({ length: width }, (_, column) => {
    const tongue = sample(tile, (column * 70) / width, 20 + drained * 4);
    return height * (drained ** 1.4 * (1.55 + 0.2 * tongue) - 0.03);
  });
  const bends = edges.map((_, column) => sample(tile, (column * 90) / width, seconds * 9));
  const lip = height * 0.02;
  for (let row = 0; row < height; row++) {
    const ripple = 0.014 * height * Math.sin((row * 22) / height - seconds * 13);
    const room = height - 1 - row;
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const under = row - edges[column];
      if (under > 0) {
        // It reads only from rows below, which are still as they were.
        const shift = Math.max(0, Math.min(room, lip * 1.5 + ripple * bends[column]));
        const seen = pixels[at + (shift | 0) * width];
        pixels[at] = blend(seen, GLINT, under < lip ? (20 + 90 * (1 - under / lip)) | 0 : 14);
      }
    }
  }
}

/** A small lens that shows what lies above it, upside down. */
function drawDrop(
  { pixels, width, height }: Raster,
  { camera }: Stage,
  { seed, age, size }: Drop,
): void {
  const weight = scatter(seed, 1) ** 2;
  const radius =
    size * height * (DROP_RADIUS.least + (DROP_RADIUS.most - DROP_RADIUS.least) * weight);
  const run = camera.isCalm ? 0 : weight * age * age;
  const x = width * (scatter(seed, 2) + 0.004 * Math.sin(run * 19));
  const y = height * (0.9 * scatter(seed, 3) + 0.8 * run);
  const tall = radius * (1.1 + 1.2 * run);
  const opacity = 235 * smoothstep(0, 0.04, age) * smoothstep(1, 0.7, age);
  for (let row = Math.max(0, Math.ceil(y - tall)); row < Math.min(height, y + tall); row++) {
    const down = (row - y) / tall;
    const seenRow = Math.max(0, Math.min(height - 1, Math.round(y - (down + 1.2) * height * 0.09)));
    for (
      let column = Math.max(0, Math.ceil(x - radius));
      column < Math.min(width, x + radius);
      column++
    ) {
      // Fuller at the bottom than at the top.
      const across = ((column - x) / radius) * (1.12 - 0.16 * down);
      const out = across * across + down * down;
      if (out < 1) {
        const seenColumn = Math.max(0, Math.min(width - 1, Math.round(x - across * width * 0.04)));
        const rimmed = blend(
          pixels[seenRow * width + seenColumn],
          RIM,
          (out * out * (85 - 70 * down)) | 0,
        );
        const glint = Math.max(0, 1 - 16 * ((across + 0.3) ** 2 + (down + 0.42) ** 2));
        const share = opacity * Math.min(1, (1 - out) * 3.5);
        const at = row * width + column;
        pixels[at] = blend(pixels[at], blend(rimmed, GLINT, (200 * glint) | 0), share | 0);
      }
    }
  }
}
