import type { Box, Point } from '../../../core/geometry';
import type { Size } from '../../../core/viewport';
import type { Picture } from '../../levels/pictures/picture';
import type { Tile } from '../../levels/syntax';
import type { Thing } from '../things';
import type { Workbench } from '../Workbench';
import { framing, panned, revealing, type Viewport, zoomed } from './viewport';

/** Until the chart has been laid out. */
const FIRST_SIZE: Size = { width: 800, height: 600 };

/** What is on the chart but not yet in the level. */
export interface Sketch {
  /** The tile under the pointer, or the keyboard's cross. */
  cursor: Tile | null;
  showsCross: boolean;
  hoveredId: string | null;
  /** A thing where it is being dragged to, or a string that is being drawn. */
  held: Thing | null;
  /** The map with the stroke that is being painted. */
  picture: Picture | null;
}

/** What the author sees of a workbench's level. It changes with every move of the pointer. */
export class Chart {
  readonly bench: Workbench;
  view: Viewport;
  sketch: Sketch = { cursor: null, showsCross: false, hoveredId: null, held: null, picture: null };
  /** Told of every change, with the tiles that a stroke has painted in place. */
  #onChange: ((painted?: Box) => void) | null = null;
  /** The whole map stays in view as the window changes, until the author picks another view. */
  #isFramed = true;

  constructor(bench: Workbench) {
    this.bench = bench;
    this.view = framing(FIRST_SIZE, this.picture);
  }

  get picture(): Picture {
    return this.bench.state.map.picture;
  }

  get middle(): Point {
    return { x: this.view.width / 2, y: this.view.height / 2 };
  }

  watch(onChange: ((painted?: Box) => void) | null): void {
    this.#onChange = onChange;
  }

  draw(sketch: Partial<Sketch>, painted?: Box): void {
    this.sketch = { ...this.sketch, ...sketch };
    this.#onChange?.(painted);
  }

  resize(size: Size): void {
    this.#look(this.#isFramed ? framing(size, this.picture) : { ...this.view, ...size });
  }

  frame(): void {
    this.#isFramed = true;
    this.#look(framing(this.view, this.picture));
  }

  pan(pixels: Point): void {
    this.#isFramed = false;
    this.#look(panned(this.view, this.picture, pixels));
  }

  zoom(factor: number, anchor = this.middle): void {
    this.#isFramed = false;
    this.#look(zoomed(this.view, this.picture, factor, anchor));
  }

  reveal(tile: Tile): void {
    this.#look(revealing(this.view, this.picture, tile));
  }

  #look(view: Viewport): void {
    this.view = view;
    this.#onChange?.();
  }
}
