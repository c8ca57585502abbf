// The shape of the sea: how each piece of it is tilted, and which pieces the swell hides.
import { smoothstep } from '../../../../core/maths';
import { type Camera, isMagnified, RADIANS } from '../camera';
import { type Raster, SEA_CELL } from '../pixels/raster';
import { lazyTile } from '../pixels/tiles';
import { DEVIATION, enlarge, PackedTile, Walk } from '../pixels/walks';
import { waveTile } from '../pixels/waveTile';
import type { Weather } from '../weather/weathers';
import { TILT_STEPS } from './seaColours';

const TILE_TEXELS = 256;

const swellTile = lazyTile({ seed: 11, bits: 8, cycles: [4, 22], falloff: 1, waveCount: 40 });

/** The same tile at several sizes, drifting against each other. A row draws the finest that it can resolve. */
const LAYERS = [
  { texelMetres: 0.05, weight: 0.62, driftX: -0.35, driftY: 0.5 },
  { texelMetres: 0.21, weight: 0.7, driftX: 1.1, driftY: -0.6 },
  { texelMetres: 0.83, weight: 0.58, driftX: -1.2, driftY: -1.9 },
  { texelMetres: 3.7, weight: 0.45, driftX: 2.4, driftY: 1.5 },
  { texelMetres: 17, weight: 0.35, driftX: 3, driftY: -2 },
];
const LAYERS_IN_A_ROW = 2;

/** A layer fades out as one row comes to cover this many of its texels. */
const BLUR_FROM_TEXELS = 4.5;
const BLUR_TO_TEXELS = 12;

/**
 * Far off, flat waves would vanish, but real ones stand up and are seen from the side. Two layers
 * that are fixed to the horizon, not to the water, stand in for them.
 */
const CHOP_TILES_ROUND_HORIZON = [13, 27];
const CHOP_TEXELS_DOWN = 1800;
const CHOP_WEIGHT = 0.56;
const CHOP_TEXELS_PER_SECOND = 2.6;

const SWELL_EAST_PER_SECOND = 3.6;
const SWELL_SOUTH_PER_SECOND = -1.7;
/** Its slope is the difference between two readings this far apart. */
const SLOPE_TEXELS = 3;
/** A standard deviation of the swell may be this share of the eye's height at most. */
const HIGHEST_SWELL_SHARE = 0.15;
const HIGHEST_CREST_DEVIATIONS = 2.4;

/** The swell is smooth, and is read only once in a span of 2 to this power of cells. */
const SPAN_BITS = 2;

/** Below this share of the sea's rows, where the rim of the lens darkens it, a strip serves for two. */
const FINE_SHARE = 0.85;

const LEVEL = (TILT_STEPS / 2) << 8;

export class Waves {
  readonly #weather: Weather;
  readonly #ripples = enlarge(new PackedTile(waveTile()));
  readonly #swell = new PackedTile(swellTile());
  readonly #walk = new Walk();
  // For each cell of the strip of sea in hand. Tilts are in 256ths of a step.
  #tilts = new Int32Array(0);
  /** Where in `raster.tilts` the highest row drawn so far begins. */
  #tops = new Int32Array(0);
  // For each span of it.
  #heights = new Int32Array(0);
  #slopes = new Int32Array(0);

  constructor(weather: Weather) {
    this.#weather = weather;
  }

  /** Fills `raster.tilts`, going over the sea in strips from near to far. */
  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / SEA_CELL + 1;
    if (this.#tilts.length !== cells) {
      this.#tilts = new Int32Array(cells);
      this.#heights = new Int32Array((cells >> SPAN_BITS) + 2);
      this.#slopes = new Int32Array(this.#heights.length);
      this.#tops = new Int32Array(cells);
    }
    const rows = raster.height - camera.horizon;
    const swellMetres = this.#weather.swellMetres * (camera.isCalm ? 0.5 : 1);
    const swellShare = Math.min(HIGHEST_SWELL_SHARE, swellMetres / camera.eyeMetres);
    this.#tops.fill(raster.height * cells);
    // Crests rise into the picture from below it.
    const nearest = Math.ceil(rows / (1 - HIGHEST_CREST_DEVIATIONS * swellShare));
    for (let strip = nearest; strip >= 0; strip -= strip > FINE_SHARE * rows ? 2 : 1) {
      const depression = (strip + 0.5) / camera.focal;
      this.#tilts.fill(LEVEL);
      this.#addRipples(camera, depression, seconds);
      this.#addChop(camera, depression, seconds);
      const presence = this.#addSwell(camera, depression, seconds);
      this.#raise(raster, camera.horizon, strip, strip * swellShare * presence);
    }
  }

  /** Aims the walk across the picture at a distance, over a tile whose origin has drifted. */
  #across(
    camera: Camera,
    distance: number,
    texelMetres: number,
    east: number,
    south: number,
    cells = 1,
  ): Walk {
    const step = (distance * SEA_CELL) / camera.focal / texelMetres;
    const left = (-step * camera.width) / SEA_CELL / 2;
    return this.#walk.aim(
      (camera.x + camera.forwardX * distance - east) / texelMetres - camera.forwardY * left,
      (camera.y + camera.forwardY * distance - south) / texelMetres + camera.forwardX * left,
      -camera.forwardY * step * cells,
      camera.forwardX * step * cells,
    );
  }

  #addRipples(camera: Camera, depression: number, seconds: number): void {
    const distance = camera.eyeMetres / depression;
    const footprint = footprintOf(camera, depression);
    let room = LAYERS_IN_A_ROW;
    for (const { texelMetres, weight, driftX, driftY } of LAYERS) {
      // A coarse layer fades in just as a fine one fades out, so no row shows a seam.
      const share = Math.min(
        room,
        1 - smoothstep(BLUR_FROM_TEXELS, BLUR_TO_TEXELS, footprint / texelMetres),
      );
      room -= share;
      if (share > 0.05) {
        const walk = this.#across(
          camera,
          distance,
          texelMetres,
          driftX * seconds,
          driftY * seconds,
        );
        walk.addFineTo(this.#tilts, this.#ripples, weight * share);
      }
    }
  }

  #addChop(camera: Camera, depression: number, seconds: number): void {
    // Magnified, the chop would turn to blots, so it is made finer to match.
    const fineness = isMagnified(camera) ? 2 : 1;
    const nearness = smoothstep(0.012, 0.065, depression * fineness);
    const roughness = 1 + 0.35 * this.#weather.whitecaps;
    const weight = CHOP_WEIGHT * roughness * (1 - nearness) * smoothstep(-0.008, 0.012, depression);
    if (weight < 0.03) {
      return;
    }
    for (let layer = 0; layer < CHOP_TILES_ROUND_HORIZON.length; layer++) {
      const texelsPerRadian =
        (fineness * CHOP_TILES_ROUND_HORIZON[layer] * TILE_TEXELS) / (2 * Math.PI);
      const step = (texelsPerRadian * SEA_CELL) / camera.focal;
      const drift = seconds * CHOP_TEXELS_PER_SECOND * (layer === 0 ? 1 : -1);
      const u = texelsPerRadian * camera.heading * RADIANS - (step * camera.width) / SEA_CELL / 2;
      const v = Math.sqrt(depression + 0.003) * CHOP_TEXELS_DOWN * fineness + drift;
      this.#walk.aim(u, v, step, 0).addFineTo(this.#tilts, this.#ripples, weight);
    }
  }

  /** Fills the heights and tilts the strip to match. Returns how much of the swell a row can resolve. */
  #addSwell(camera: Camera, depression: number, seconds: number): number {
    const { swellMetres, whitecaps } = this.#weather;
    const texelMetres = 0.4 + 0.55 * swellMetres;
    const presence = 1 - smoothstep(4, 22, footprintOf(camera, depression) / texelMetres);
    const slopes = this.#slopes.fill(0);
    const heights = this.#heights.fill(0);
    if (presence === 0) {
      return 0;
    }
    const distance = camera.eyeMetres / depression;
    const east = seconds * SWELL_EAST_PER_SECOND;
    const south = seconds * SWELL_SOUTH_PER_SECOND;
    const beyond = SLOPE_TEXELS * texelMetres;
    const steepness = presence * (0.8 + 0.55 * swellMetres);
    this.#across(camera, distance, texelMetres, east, south, 1 << SPAN_BITS).addTo(
      heights,
      this.#swell,
      1,
    );
    const further = this.#across(
      camera,
      distance,
      texelMetres,
      east - camera.forwardX * beyond,
      south - camera.forwardY * beyond,
      1 << SPAN_BITS,
    );
    further.addTo(slopes, this.#swell, steepness);
    // Crests count as leaning away, towards the bright end of the colours, so it is they that break.
    const gain = ((steepness + presence * 0.6 * whitecaps) * 256) | 0;
    for (let span = 0; span < slopes.length; span++) {
      slopes[span] -= Math.imul(heights[span], gain) >> 8;
    }
    return presence;
  }

  /** Puts each cell of the strip at the row that its height lifts it to, unless a nearer crest hides it. */
  #raise(raster: Raster, horizon: number, strip: number, rowsPerDeviation: number): void {
    const tilts = this.#tilts;
    const heights = this.#heights;
    const slopes = this.#slopes;
    const tops = this.#tops;
    const shown = raster.tilts;
    const cells = tilts.length;
    const lastStep = TILT_STEPS - 1;
    const gain = ((rowsPerDeviation * 65536) / DEVIATION) | 0;
    const level = (horizon + strip) | 0;
    for (let span = 0, cell = 0; cell < cells; span++) {
      const liftStep = Math.imul(heights[span + 1] - heights[span], gain) >> SPAN_BITS;
      const slopeStep = (slopes[span + 1] - slopes[span]) >> SPAN_BITS;
      let lift = (Math.imul(heights[span], gain) + 32768) | 0;
      let slope = slopes[span];
      for (const end = Math.min(cells, cell + (1 << SPAN_BITS)); cell < end; cell++) {
        const start = Math.imul(Math.max(horizon, level - (lift >> 16)), cells);
        const top = tops[cell];
        if (start < top) {
          const tilt = Math.max(0, Math.min(lastStep, (tilts[cell] + slope) >> 8));
          shown[start + cell] = tilt;
          tops[cell] = start;
          // A face that leans towards us covers more than a row, and runs into the strip before it.
          for (let at = top - cells + cell; at > start + cell; at -= cells) {
            shown[at] = at + cells < shown.length ? (tilt + shown[at + cells]) >> 1 : tilt;
          }
        }
        lift = (lift + liftStep) | 0;
        slope = (slope + slopeStep) | 0;
      }
    }
  }
}

/** The metres of sea that one cell covers, the longer way. */
function footprintOf({ eyeMetres, focal }: Camera, depression: number): number {
  return (eyeMetres / depression / focal) * Math.max(SEA_CELL, 1 / depression);
}
