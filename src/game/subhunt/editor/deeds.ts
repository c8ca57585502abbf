// What the pointer, the keys and the buttons all do with a workbench.
import { areEqual } from '../../core/bytes';
import type { Point } from '../../core/geometry';
import type { Picture } from '../levels/pictures/picture';
import type { Tile } from '../levels/syntax';
import { add, duplicate, remove, reshape } from './changes';
import { type Figure, groundFor } from './figures';
import { copyOf, keptOnMap, nearestFree } from './map/ground';
import { movedBy } from './posing';
import type { Thing } from './things';
import { selectionOf, type Workbench } from './Workbench';

const FIRST_STRING_TILES = 16;
const COPY_OFFSET_TILES: Point = { x: 5, y: 5 };

/** The ends of a string that was placed with one click. */
export function stringAround(picture: Picture, { column, row }: Tile): Tile[] {
  return [-FIRST_STRING_TILES / 2, FIRST_STRING_TILES / 2].map((east) =>
    keptOnMap(picture, { column: column + east, row }),
  );
}

export function place(bench: Workbench, figure: Figure, wanted: Tile): void {
  const { picture } = bench.state.map;
  const ground = groundFor(figure);
  const tile = nearestFree(picture, wanted, ground);
  if (!tile) {
    bench.set({ refusal: ground === 'land' ? 'needsLand' : 'needsWater' });
    return;
  }
  const tiles = figure === 'minestring' ? stringAround(picture, tile) : [tile];
  bench.edit((present) => add(present, figure, tiles));
}

/** A stroke that changed no tile is no step to undo. */
export function keepPainting(bench: Workbench, picture: Picture): void {
  if (!areEqual(picture.colours, bench.state.map.picture.colours)) {
    bench.edit(() => ({ picture }));
  }
}

export function repaint(bench: Workbench, paint: (picture: Picture) => void): void {
  const picture = copyOf(bench.state.map.picture);
  paint(picture);
  keepPainting(bench, picture);
}

export function poseSelection(
  bench: Workbench,
  pose: (picture: Picture, thing: Thing) => Thing,
  gesture?: string,
): void {
  const thing = selectionOf(bench.state);
  if (thing) {
    bench.edit((present) => reshape(present, thing, pose(present.picture, thing)), gesture);
  }
}

export function deleteSelection(bench: Workbench): void {
  const thing = selectionOf(bench.state);
  if (thing) {
    bench.edit((present) => remove(present, thing));
  }
}

export function duplicateSelection(bench: Workbench): void {
  const thing = selectionOf(bench.state);
  if (thing && thing.figure !== 'submarine') {
    const moved = movedBy(bench.state.map.picture, thing, COPY_OFFSET_TILES);
    bench.edit((present) => duplicate(present, thing, moved));
  }
}

/** Goes round, forwards or backwards. */
export function selectNext(bench: Workbench, steps: 1 | -1): void {
  const { things, selectedId } = bench.state;
  const index = things.findIndex(({ id }) => id === selectedId);
  const next = things.at((index < 0 && steps < 0 ? -1 : index + steps) % things.length);
  bench.set({ selectedId: next?.id ?? null, tool: null });
}
