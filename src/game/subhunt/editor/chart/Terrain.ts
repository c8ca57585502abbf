import { contextOf, createCanvas } from '../../../canvas';
import type { Box } from '../../../core/geometry';
import type { Picture } from '../../levels/pictures/picture';
import type { ClimateId } from '../../sim/level';
import type { Context } from '../../view/paint/shapes';
import { MARGIN_CELLS } from './cells';
import { type Paint, paintsOf } from './inks';
import { LEAST_PIXELS_PER_CELL, PATCH_PIXELS, shadePatch } from './shadePatch';
import { toMap, toScreen, type Viewport } from './viewport';

/** A frame shades patches for this long, and leaves the rest to the next. */
const BUDGET_MILLISECONDS = 14;
/** More than the largest screen shows at once. */
const MOST_PATCHES = 2000;
/** A patch may be stretched by this much before the next finer scale takes over. */
const MOST_STRETCH = 1.3;
const FINEST_PIXELS_PER_TILE = 32;

interface Patch {
  /** In tiles. */
  box: Box;
  scale: number;
  canvas: HTMLCanvasElement;
  isStale: boolean;
}

/** The land and the sea, kept in patches so that a stroke or a pan shades only what it must. */
export class Terrain {
  readonly #patches = new Map<string, Patch>();
  #picture: Picture | null = null;
  #climate: ClimateId | null = null;
  #paints: Paint[] = [];
  /** The last scale that filled the frame. It stands in while the next is shaded. */
  #settledScale: number | null = null;

  /** For a picture that was painted on in place. */
  touch({ x, y, width, height }: Box): void {
    for (const patch of this.#patches.values()) {
      const { box, scale } = patch;
      const margin = MARGIN_CELLS * Math.max(1, LEAST_PIXELS_PER_CELL / scale);
      const meetsAcross = x - margin < box.x + box.width && x + width + margin > box.x;
      const meetsDown = y - margin < box.y + box.height && y + height + margin > box.y;
      patch.isStale ||= meetsAcross && meetsDown;
    }
  }

  show(picture: Picture, climate: ClimateId): void {
    const old = this.#picture;
    if (
      climate !== this.#climate ||
      old?.width !== picture.width ||
      old.height !== picture.height
    ) {
      this.#paints = paintsOf(climate);
      this.touch({ x: 0, y: 0, width: Infinity, height: Infinity });
    } else if (old !== picture) {
      this.touch(changedRows(old, picture));
    }
    this.#picture = picture;
    this.#climate = climate;
  }

  /** False while there is more to shade. */
  draw(context: Context, view: Viewport, pixelRatio: number): boolean {
    const wanted = 2 ** Math.ceil(Math.log2((view.pixelsPerTile * pixelRatio) / MOST_STRETCH));
    const scale = Math.min(wanted, FINEST_PIXELS_PER_TILE);
    const deadline = performance.now() + BUDGET_MILLISECONDS;
    const patches = this.#boxesIn(view, scale).map((box) =>
      this.#patchAt(box, scale, performance.now() < deadline),
    );
    const standIns = patches.includes(undefined) ? this.#standIns(view) : [];
    for (const patch of [...standIns, ...patches]) {
      if (patch) {
        drawPatch(context, view, pixelRatio, patch);
      }
    }
    const isDone = patches.every((patch) => patch && !patch.isStale);
    if (isDone) {
      this.#settledScale = scale;
    }
    return isDone;
  }

  /** The whole map in one blurred patch, and over it what there is of the last scale. */
  #standIns(view: Viewport): (Patch | undefined)[] {
    const longest = Math.max(this.#picture?.width ?? 0, this.#picture?.height ?? 0, PATCH_PIXELS);
    const coarsest = 2 ** Math.floor(Math.log2(PATCH_PIXELS / longest));
    const overview = this.#boxesIn(view, coarsest).map((box) => this.#patchAt(box, coarsest, true));
    const settled = [...this.#patches.values()].filter(({ scale }) => scale === this.#settledScale);
    return [...overview, ...settled];
  }

  #boxesIn(view: Viewport, scale: number): Box[] {
    const tiles = PATCH_PIXELS / scale;
    const from = toMap(view, { x: 0, y: 0 });
    const to = toMap(view, { x: view.width, y: view.height });
    const starts = (first: number, last: number, length = 0): number[] => {
      const skipped = Math.floor(Math.max(0, first) / tiles);
      const count = Math.ceil(Math.min(last, length) / tiles) - skipped;
      return Array.from({ length: count }, (_, index) => (skipped + index) * tiles);
    };
    return starts(from.y, to.y, this.#picture?.height).flatMap((y) =>
      starts(from.x, to.x, this.#picture?.width).map((x) => ({
        x,
        y,
        width: tiles,
        height: tiles,
      })),
    );
  }

  #patchAt(box: Box, scale: number, hasTime: boolean): Patch | undefined {
    const key = `${scale} ${box.x} ${box.y}`;
    let patch = this.#patches.get(key);
    if (this.#picture && hasTime && (!patch || patch.isStale)) {
      const canvas = patch?.canvas ?? createCanvas(PATCH_PIXELS, PATCH_PIXELS);
      const corner = { x: box.x * scale, y: box.y * scale };
      contextOf(canvas).putImageData(shadePatch(this.#picture, this.#paints, scale, corner), 0, 0);
      patch = { box, scale, canvas, isStale: false };
    }
    if (patch) {
      // Put back last, so that the first is always the one longest out of sight.
      this.#patches.delete(key);
      this.#patches.set(key, patch);
    }
    if (this.#patches.size > MOST_PATCHES) {
      const [oldest] = this.#patches.keys();
      this.#patches.delete(oldest);
    }
    return patch;
  }
}

/** On whole pixels of the device, or seams would show. */
function drawPatch(context: Context, view: Viewport, ratio: number, { box, canvas }: Patch): void {
  const snap = (pixels: number): number => Math.round(pixels * ratio) / ratio;
  const from = toScreen(view, box);
  const to = toScreen(view, { x: box.x + box.width, y: box.y + box.height });
  const [x, y] = [snap(from.x), snap(from.y)];
  context.drawImage(canvas, x, y, snap(to.x) - x, snap(to.y) - y);
}

function changedRows({ width, colours: old }: Picture, { colours }: Picture): Box {
  let first = 0;
  let last = colours.length - 1;
  while (first <= last && colours[first] === old[first]) {
    first++;
  }
  while (last > first && colours[last] === old[last]) {
    last--;
  }
  const y = Math.floor(first / width);
  return { x: 0, y, width, height: Math.floor(last / width) - y + 1 };
}
