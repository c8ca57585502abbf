import { smoothstep } from '../../../../core/maths';
import { TILE_METRES } from '../../../sim/chart';
import type { Camera } from '../camera';
import { blend, filtered, pack } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { scatter } from '../pixels/tiles';
import { bilinear } from '../pixels/walks';
import type { Climate } from '../weather/climates';
import { daylightOf, hazeAt, type Light } from '../weather/light';
import type { Relief } from './relief';
import type { Skyline } from './skyline';
import { growTree, SMALLEST_BITS, TREE_VARIANTS, type TreePicture } from './treeShapes';

type Species = NonNullable<Climate['trees']>;

const FAR_METRES = 1700;
const NEAR_METRES = 25;
/** Trees are thickest up to this height, along the shore. */
const SHORE_METRES = 9;
const LOWEST_METRES = 1.2;
const TREELINE_METRES = 75;
const MOST_TREES = 30_000;
/** The slope that a tree stands on must not hide it. */
const FOOTING_METRES = 10;
/** The nearest trees may cover this share of the picture between them. The rest are left out. */
const MOST_COVER = 0.4;

class Tree {
  distance = 0;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly footMetres: number,
    readonly metres: number,
    readonly variant: number,
  ) {}
}

function plant({ width, cellsPerTile, metres }: Relief, species: Species): Tree[] {
  const cellMetres = TILE_METRES / cellsPerTile;
  const chance = (species.perHectare * cellMetres * cellMetres) / 10_000;
  const trees: Tree[] = [];
  for (let cell = 0; cell < metres.length; cell++) {
    const above = metres[cell];
    if (above < LOWEST_METRES || above > TREELINE_METRES) {
      continue;
    }
    if (scatter(cell, 1) < chance * (above < SHORE_METRES ? 1 : species.inlandShare)) {
      const x = (cell % width) * cellMetres;
      const y = Math.floor(cell / width) * cellMetres;
      const height = species.metres * (0.6 + 0.5 * scatter(cell, 2));
      trees.push(new Tree(x, y, above - 1, height, Math.floor(TREE_VARIANTS * scatter(cell, 3))));
    }
  }
  return trees.filter((_, index) => scatter(index, 4) * trees.length < MOST_TREES);
}

/** Single trees that stand out of the woods and along the shore, drawn into the backdrop. */
export class Trees {
  readonly #light: Light;
  readonly #trees: Tree[];
  readonly #pictures: TreePicture[][];
  readonly #shaded: number;
  readonly #lit: number;
  readonly #haze: number;

  constructor(relief: Relief, light: Light, species: Species) {
    this.#light = light;
    this.#trees = plant(relief, species);
    this.#pictures = Array.from({ length: TREE_VARIANTS }, (_, variant) =>
      growTree(species.kind, variant),
    );
    this.#shaded = pack(...filtered(species.shaded, daylightOf(light)));
    this.#lit = pack(...filtered(species.lit, daylightOf(light)));
    this.#haze = pack(...light.haze);
  }

  draw(raster: Raster, camera: Camera, skyline: Skyline, farMetres: number): void {
    const reach = Math.min(FAR_METRES, 0.8 * farMetres);
    const { x, y, forwardX, forwardY, focal, horizon, eyeMetres } = camera;
    const spread = camera.width / 2 / focal;
    const seen: Tree[] = [];
    for (const tree of this.#trees) {
      const distance = (tree.x - x) * forwardX + (tree.y - y) * forwardY;
      const aside = (tree.y - y) * forwardX - (tree.x - x) * forwardY;
      if (
        distance < NEAR_METRES ||
        distance > reach ||
        Math.abs(aside) > distance * spread + tree.metres / 2
      ) {
        continue;
      }
      const top = horizon + ((eyeMetres - tree.footMetres - 0.9 * tree.metres) * focal) / distance;
      if (
        top < raster.height &&
        skyline.metresAt(raster.width / 2 + (aside * focal) / distance, top) >
          distance - FOOTING_METRES
      ) {
        tree.distance = distance;
        seen.push(tree);
      }
    }
    seen.sort((one, other) => one.distance - other.distance);
    let room = MOST_COVER * raster.pixels.length;
    const nearest = seen.filter((tree) => {
      room -= ((tree.metres * focal) / tree.distance) ** 2 / 2;
      return room > 0;
    });
    for (const tree of nearest.reverse()) {
      const presence = 1 - smoothstep(0.7 * reach, reach, tree.distance);
      this.#drawTree(raster, camera, skyline, tree, presence);
    }
  }

  #drawTree(
    { pixels, width, height }: Raster,
    camera: Camera,
    skyline: Skyline,
    tree: Tree,
    presence: number,
  ): void {
    const scale = camera.focal / tree.distance;
    const side = tree.metres * scale;
    const aside = (tree.y - camera.y) * camera.forwardX - (tree.x - camera.x) * camera.forwardY;
    const left = width / 2 + aside * scale - side / 2;
    const top = camera.horizon + (camera.eyeMetres - tree.footMetres) * scale - side;
    const pictures = this.#pictures[tree.variant];
    const size = Math.max(
      0,
      Math.min(pictures.length - 1, Math.round(Math.log2(side)) - SMALLEST_BITS),
    );
    const { bits, corners, tones } = pictures[size];
    skyline.trees.push({
      picture: pictures[size],
      distance: tree.distance,
      left: (left - width / 2) / camera.focal,
      top: (top - camera.horizon) / camera.focal,
      side: side / camera.focal,
    });
    const texelsPerPixel = (256 << bits) / side;
    const step = texelsPerPixel | 0;
    const haze = (256 * hazeAt(this.#light, tree.distance)) | 0;
    const shaded = blend(this.#shaded, this.#haze, haze);
    const lit = blend(this.#lit, this.#haze, haze);
    const opacity = (256 * presence) | 0;
    const hiddenBy = (tree.distance - FOOTING_METRES) | 0;
    const { depths } = skyline;
    const lastTexel = side - side / (1 << bits);
    const from = Math.max(0, Math.ceil(left));
    const to = Math.min(width, Math.ceil(left + lastTexel));
    const lastRow = Math.min(height, Math.ceil(top + lastTexel));
    for (let row = Math.max(0, Math.ceil(top)); row < lastRow; row++) {
      const v = ((row - top) * texelsPerPixel) | 0;
      const line = (v >> 8) << bits;
      let u = ((from - left) * texelsPerPixel) | 0;
      for (let at = row * width + from, end = row * width + to; at < end; at++, u += step) {
        const texel = line + (u >> 8);
        if (corners[texel] !== 0 && depths[at >> 1] > hiddenBy) {
          const alpha = Math.imul(bilinear(corners[texel], u & 255, v & 255), opacity) >> 16;
          pixels[at] = blend(pixels[at], blend(shaded, lit, tones[texel]), alpha);
        }
      }
    }
  }
}
