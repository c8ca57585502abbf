import type { Camera } from '../camera';
import type { TreePicture } from './treeShapes';

const MOST_RIDGES = 6;
const OPEN_METRES = 0xffff;

/** Each ray draws this many columns. */
export const RAY_COLUMNS = 2;

/** Its square is in tangents from the middle of the horizon. */
export interface SeenTree {
  picture: TreePicture;
  distance: number;
  left: number;
  top: number;
  side: number;
}

/** What the land hides. For each ray: the shores that it crossed, and how high the land stood behind each. */
export class Skyline {
  #counts = new Uint8Array(0);
  #shoreMetres = new Float32Array(0);
  /** As tangents below the horizon, so that a picture of any size can use them. */
  #tops = new Float32Array(0);
  /** For each ray of each row of the backdrop, how far off the land there is. */
  depths = new Uint16Array(0);
  /** From far to near. */
  trees: SeenTree[] = [];

  get rays(): number {
    return this.#counts.length;
  }

  clear(rays: number, rows: number): void {
    if (this.depths.length !== rays * rows) {
      this.depths = new Uint16Array(rays * rows);
    }
    this.trees = [];
    this.depths.fill(OPEN_METRES);
    if (this.rays !== rays) {
      this.#counts = new Uint8Array(rays);
      this.#shoreMetres = new Float32Array(rays * MOST_RIDGES);
      this.#tops = new Float32Array(rays * MOST_RIDGES);
    }
    this.#counts.fill(0);
  }

  /** Call it for each stretch of land on a ray, from near to far. */
  addRidge(ray: number, shoreMetres: number, top: number): void {
    if (this.#counts[ray] < MOST_RIDGES) {
      this.#shoreMetres[ray * MOST_RIDGES + this.#counts[ray]++] = shoreMetres;
    }
    this.#tops[ray * MOST_RIDGES + this.#counts[ray] - 1] = top;
  }

  /** How far off the land is at a pixel of the backdrop; very far where there is none. */
  metresAt(column: number, row: number): number {
    const ray = Math.max(0, Math.min(this.rays - 1, Math.floor(column / RAY_COLUMNS)));
    return row < 0 ? OPEN_METRES : this.depths[Math.floor(row) * this.rays + ray];
  }

  /** The row from which down a column is covered by land that begins nearer than `metres`; Infinity if none does. */
  rowBefore(camera: Camera, column: number, metres: number): number {
    const ray = Math.max(
      0,
      Math.min(this.rays - 1, Math.floor((column / camera.width) * this.rays)),
    );
    let top = Infinity;
    for (let ridge = 0; ridge < this.#counts[ray]; ridge++) {
      if (this.#shoreMetres[ray * MOST_RIDGES + ridge] < metres) {
        top = this.#tops[ray * MOST_RIDGES + ridge];
      }
    }
    return camera.horizon + top * camera.focal;
  }
}
