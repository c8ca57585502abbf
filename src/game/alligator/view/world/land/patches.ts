// Scenery is built in squares as the eye comes near, and freed when it has long been left behind.
import { Group, type Object3D, type Vector3 } from 'three';
import type { Point } from '../../../../core/geometry';
import { scatter } from '../../../scatter';
import { disposeOfGeometry } from '../dispose';

export interface Square extends Point {
  /** The point is its north-west corner. */
  size: number;
}

/** So many squares are kept beyond those in use. */
const SPARE_SQUARES = 150;

export function gapTo({ x, y, size }: Square, eye: Vector3): number {
  const across = Math.max(0, x - eye.x, eye.x - x - size);
  const down = Math.max(0, y - eye.z, eye.z - y - size);
  return Math.hypot(across, down);
}

export function squaresWithin(eye: Vector3, metres: number, size: number): Square[] {
  const first = (centre: number) => Math.floor((centre - metres) / size) * size;
  const squares: Square[] = [];
  for (let y = first(eye.z); y < eye.z + metres; y += size) {
    for (let x = first(eye.x); x < eye.x + metres; x += size) {
      squares.push({ x, y, size });
    }
  }
  return squares.filter((square) => gapTo(square, eye) < metres);
}

export function quartersOf({ x, y, size }: Square): Square[] {
  const half = size / 2;
  return [0, half].flatMap((east) =>
    [0, half].map((south) => ({ x: x + east, y: y + south, size: half })),
  );
}

/** Squares that cover all within `metres` of the eye and do not overlap: the largest, quartered while they are `isTooCoarse`. */
export function quarteredWithin(
  eye: Vector3,
  metres: number,
  largest: number,
  isTooCoarse: (size: number, gap: number) => boolean,
): Square[] {
  const split = (square: Square): Square[] => {
    const gap = gapTo(square, eye);
    if (gap > metres) {
      return [];
    }
    return isTooCoarse(square.size, gap) ? quartersOf(square).flatMap(split) : [square];
  };
  return squaresWithin(eye, metres, largest).flatMap(split);
}

export interface Plot extends Point {
  /** A number from 0 to 1 that is always the same for this plot and salt. */
  luck: (salt: number) => number;
}

/** One point in each cell of a grid over the square; `jitter` 1 puts it anywhere in its cell. */
export function plotsIn({ x, y, size }: Square, cells: number, jitter = 1): Plot[] {
  const spacing = size / cells;
  return Array.from({ length: cells * cells }, (_, cell) => {
    const column = Math.round(x / spacing) + (cell % cells);
    const row = Math.round(y / spacing) + Math.floor(cell / cells);
    const luck = (salt: number) => scatter(column, row, salt + cells);
    return {
      x: (column + 0.5 + jitter * (luck(-1) - 0.5)) * spacing,
      y: (row + 0.5 + jitter * (luck(-2) - 0.5)) * spacing,
      luck,
    };
  });
}

export class Patches<T extends Object3D> {
  readonly root = new Group();
  readonly #build: (square: Square) => T | null;
  /** In the order of their last use. */
  readonly #built = new Map<string, T | null>();

  /** `build` works from the square's corner, and gives null for an empty one. */
  constructor(build: (square: Square) => T | null) {
    this.#build = build;
  }

  /** Shows these and no others, and gives those that are not empty. */
  show(squares: readonly Square[]): Map<Square, T> {
    const shown = new Map<Square, T>();
    for (const square of squares) {
      const patch = this.#fetch(square);
      if (patch) {
        shown.set(square, patch);
      }
    }
    const wanted = new Set<Object3D>(shown.values());
    for (const patch of this.root.children) {
      patch.visible = wanted.has(patch);
    }
    for (const [name, patch] of this.#built) {
      if (this.#built.size <= squares.length + SPARE_SQUARES) {
        break;
      }
      this.#built.delete(name);
      if (patch) {
        disposeOfGeometry(patch.removeFromParent());
      }
    }
    return shown;
  }

  #fetch(square: Square): T | null {
    const name = `${square.x} ${square.y} ${square.size}`;
    let patch = this.#built.get(name);
    if (patch === undefined) {
      patch = this.#build(square);
      if (patch) {
        patch.position.set(square.x, 0, square.y);
        patch.updateMatrix();
        patch.matrixAutoUpdate = false;
        this.root.add(patch);
      }
    }
    this.#built.delete(name);
    this.#built.set(name, patch);
    return patch;
  }
}
