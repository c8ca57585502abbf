// What floats about in a climate: brash ice, or luminous scum. It is scenery, and nothing hits it.
import { smoothstep } from '../../../../core/maths';
import { type Chart, isLand } from '../../../sim/chart';
import { type Camera, project } from '../camera';
import { scatter } from '../pixels/tiles';
import type { Drawable, Stage } from '../stage';
import { hazeAt, type Light } from '../weather/light';
import { FLOE, paintFloe } from './floePicture';
import type { FoamPatch } from './foam';

/** Each square of sea may hold one piece. */
const SQUARE_METRES = 17;
const FAR_METRES = 340;
/** Pieces gather in fields of this many squares a side. */
const FIELD_SQUARES = 5;
const FILLED_SHARE = { ice: 0.8, scum: 0.4 };
const METRES_PER_SECOND = 0.35;
const FLOE_METRES = { least: 1.4, most: 8 };
/** Between these shares of the picture's width a floe fades in. A smaller one is left to its foam. */
const SPECK = { from: 0.009, to: 0.012 };

interface Piece {
  x: number;
  y: number;
  seed: number;
  /** It fades in from afar, and out as the boat comes up to it. */
  presence: number;
}

export class Drift {
  readonly #chart: Chart;
  readonly #light: Light;
  #floes: HTMLCanvasElement[] = [];

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#light = light;
  }

  forget(): void {
    this.#floes = [];
  }

  #pieces(camera: Camera, seconds: number): Piece[] {
    const { drift } = this.#light.climate;
    const pieces: Piece[] = [];
    if (!drift) {
      return pieces;
    }
    const carried = seconds * METRES_PER_SECOND;
    const middleColumn = Math.round(
      (camera.x - carried + (camera.forwardX * FAR_METRES) / 2) / SQUARE_METRES,
    );
    const middleRow = Math.round((camera.y + (camera.forwardY * FAR_METRES) / 2) / SQUARE_METRES);
    const reach = Math.ceil((0.75 * FAR_METRES) / SQUARE_METRES);
    for (let row = middleRow - reach; row <= middleRow + reach; row++) {
      for (let column = middleColumn - reach; column <= middleColumn + reach; column++) {
        const field = scatter(Math.floor(column / FIELD_SQUARES), Math.floor(row / FIELD_SQUARES));
        if (scatter(column, row) > FILLED_SHARE[drift] * (0.15 + field * field)) {
          continue;
        }
        const seed = column * 4099 + row;
        const place = {
          x: (column + scatter(seed, 1)) * SQUARE_METRES + carried,
          y: (row + scatter(seed, 2)) * SQUARE_METRES,
        };
        const distance = project(camera, place, FLOE_METRES.most)?.distance ?? Infinity;
        if (distance < FAR_METRES && !isLand(this.#chart, place)) {
          const presence =
            smoothstep(FAR_METRES, 0.75 * FAR_METRES, distance) * smoothstep(14, 24, distance);
          pieces.push({ x: place.x, y: place.y, seed, presence });
        }
      }
    }
    return pieces;
  }

  patchesAt(camera: Camera, seconds: number): FoamPatch[] {
    const isIce = this.#light.climate.drift === 'ice';
    return this.#pieces(camera, seconds).map(({ x, y, seed, presence }) => ({
      x,
      y,
      radiusMetres: isIce ? 0.75 * metresOf(seed) : 3 + 6 * scatter(seed, 3),
      strength: presence * (isIce ? 0.6 : 0.7),
      froth: isIce ? 'white' : 'ooze',
    }));
  }

  placeFloes({ camera, seconds, light }: Stage): Drawable[] {
    const pieces = light.climate.drift === 'ice' ? this.#pieces(camera, seconds) : [];
    return pieces.flatMap((piece) => {
      const at = project(camera, piece, FLOE_METRES.most);
      if (!at) {
        return [];
      }
      const variant = Math.floor(FLOE.variants * scatter(piece.seed, 4));
      const scale = (metresOf(piece.seed) * at.pixelsPerMetre) / FLOE.width;
      const share = (scale * FLOE.width) / camera.width;
      if (share < SPECK.from) {
        return [];
      }
      const presence = piece.presence * smoothstep(SPECK.from, SPECK.to, share);
      const bob = camera.isCalm
        ? 0
        : 0.08 * Math.sin(seconds * 1.1 + piece.seed) * at.pixelsPerMetre;
      const draw = (context: CanvasRenderingContext2D): void => {
        this.#floes[variant] ??= paintFloe(light, variant);
        context.globalAlpha = presence * (1 - hazeAt(light, at.distance));
        const left = at.x - (scale * FLOE.width) / 2;
        context.drawImage(
          this.#floes[variant],
          left,
          at.y + bob - scale * FLOE.waterRow,
          scale * FLOE.width,
          scale * FLOE.height,
        );
        context.globalAlpha = 1;
      };
      return [{ distance: at.distance, draw }];
    });
  }
}

function metresOf(seed: number): number {
  return FLOE_METRES.least + (FLOE_METRES.most - FLOE_METRES.least) * scatter(seed, 3) ** 3;
}
