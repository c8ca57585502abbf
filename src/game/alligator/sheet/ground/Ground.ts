import type { Point } from '../../../core/geometry';
import type { Chart } from '../../chart/chart';
import type { Context } from '../pen';
import { toChart, toScreen, type Viewport } from '../../../core/viewport';
import { engravePlate, keyOfWater, type Plate, printPlate, sketchPlate, type Water } from './plate';
import { type Survey, surveyOf } from './survey';
import { metresPerDot, type Tile, TILE_DOTS } from './tile';

/** A plate takes 0.3 MB. So many are kept beyond those in view. */
const SPARE_PLATES = 120;
/** The sketch of the whole chart, which stands in while tiles are engraved. */
const SKETCH_TILES = 3;

function keyOf({ column, row, metresPerPixel, dotsPerPixel }: Tile): string {
  return `${column} ${row} ${metresPerPixel} ${dotsPerPixel}`;
}

/** Land and water, engraved tile by tile and kept, so that panning only copies. */
export class Ground {
  readonly #survey: Survey;
  readonly #plates = new Map<string, Plate>();
  #sketch: Plate[] | undefined;
  /** The plates of the last view that was finished. */
  #finished: Plate[] = [];

  constructor(chart: Chart) {
    this.#survey = surveyOf(chart);
  }

  /** Returns false if the time ran out, and some of the view is only a stand-in. */
  paint(context: Context, view: Viewport, water: Water, budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    const dotsPerPixel = context.getTransform().a;
    const tiles = this.#tilesIn(view, dotsPerPixel);
    const waterKey = keyOfWater(water);
    const plates: Plate[] = [];
    for (const tile of tiles) {
      const hasTime = performance.now() < deadline;
      const plate =
        this.#plates.get(keyOf(tile)) ?? (hasTime ? engravePlate(this.#survey, tile) : undefined);
      if (plate && plate.waterKey !== waterKey && hasTime) {
        printPlate(this.#survey, plate, water);
      }
      if (plate) {
        plates.push(plate);
      }
    }
    this.#keep(plates);
    const isWhole = plates.length === tiles.length;
    const standIns = isWhole ? [] : this.#standInsFor(view);
    for (const plate of [...standIns, ...plates]) {
      this.#copy(context, view, plate, dotsPerPixel);
    }
    if (isWhole) {
      this.#finished = plates;
    }
    return isWhole && plates.every((plate) => plate.waterKey === waterKey);
  }

  /** From the middle outwards. */
  #tilesIn(view: Viewport, dotsPerPixel: number): Tile[] {
    const { metresPerPixel, centre } = view;
    const { chart } = this.#survey;
    const side = (TILE_DOTS * metresPerPixel) / dotsPerPixel;
    const span = (middle: number, pixels: number, metres: number): number[] => {
      const first = Math.floor(Math.max(0, middle - (pixels * metresPerPixel) / 2) / side);
      const end = Math.ceil(Math.min(metres, middle + (pixels * metresPerPixel) / 2) / side);
      return Array.from({ length: end - first }, (_, index) => first + index);
    };
    const away = ({ column, row }: Tile): number =>
      Math.hypot((column + 0.5) * side - centre.x, (row + 0.5) * side - centre.y);
    const columns = span(centre.x, view.width, chart.width);
    return span(centre.y, view.height, chart.height)
      .flatMap((row) => columns.map((column) => ({ column, row, metresPerPixel, dotsPerPixel })))
      .sort((one, other) => away(one) - away(other));
  }

  /** Forgets the plates that have been out of view the longest. */
  #keep(plates: Plate[]): void {
    for (const plate of plates) {
      this.#plates.delete(keyOf(plate.tile));
      this.#plates.set(keyOf(plate.tile), plate);
    }
    for (const key of [...this.#plates.keys()].slice(0, -(plates.length + SPARE_PLATES))) {
      this.#plates.delete(key);
    }
  }

  /** Stretching is slow with no GPU, so the sketch is left out if the last picture fills the view. */
  #standInsFor(view: Viewport): Plate[] {
    const isCovered = (corner: Point): boolean => {
      const { x, y } = toChart(view, corner);
      return this.#finished.some(({ tile }) => {
        const side = TILE_DOTS * metresPerDot(tile);
        return tile.column === Math.floor(x / side) && tile.row === Math.floor(y / side);
      });
    };
    const isFilled = isCovered({ x: 0, y: 0 }) && isCovered({ x: view.width, y: view.height });
    return isFilled ? this.#finished : [...this.#sketchOfChart(), ...this.#finished];
  }

  #sketchOfChart(): Plate[] {
    const { width, height } = this.#survey.chart;
    const metresPerPixel = Math.max(width, height) / (SKETCH_TILES * TILE_DOTS);
    this.#sketch ??= Array.from({ length: SKETCH_TILES * SKETCH_TILES }, (_, index) => {
      const row = Math.floor(index / SKETCH_TILES);
      return sketchPlate(this.#survey, {
        column: index % SKETCH_TILES,
        row,
        metresPerPixel,
        dotsPerPixel: 1,
      });
    });
    return this.#sketch;
  }

  /** On whole dots, so that a tile of the view's own scale is copied and not filtered. */
  #copy(context: Context, view: Viewport, plate: Plate, dotsPerPixel: number): void {
    const origin = toScreen(view, { x: 0, y: 0 });
    const sideDots = (TILE_DOTS * metresPerDot(plate.tile) * dotsPerPixel) / view.metresPerPixel;
    const corner = (column: number, row: number): Point => ({
      x: (Math.round(origin.x * dotsPerPixel) + Math.round(column * sideDots)) / dotsPerPixel,
      y: (Math.round(origin.y * dotsPerPixel) + Math.round(row * sideDots)) / dotsPerPixel,
    });
    const from = corner(plate.tile.column, plate.tile.row);
    const to = corner(plate.tile.column + 1, plate.tile.row + 1);
    context.drawImage(plate.printed.canvas, from.x, from.y, to.x - from.x, to.y - from.y);
  }
}
