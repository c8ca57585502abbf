import { createContext } from '../../../canvas';
import { type Box, overlaps, type Point } from '../../../core/geometry';
import { SharpLayer } from '../../../layers';
import type { Layout } from '../../../store';
import { holds, squareRound } from '../../sheet/boxes';
import type { Context } from '../../sheet/pen';
import type { ViewFrame } from '../frame';
import type { Fit, Mounted } from './arrangement';
import { paintBackplate } from './backplate';
import type { Button } from './instrument';

/** A box of an instrument's, from the corner of the panel's canvas. */
function boxOn({ x, y, scale }: Mounted, box: Box): Box {
  return {
    x: x + box.x * scale,
    y: y + box.y * scale,
    width: box.width * scale,
    height: box.height * scale,
  };
}

function paintAt(
  context: Context,
  { x, y, scale }: Omit<Mounted, 'instrument'>,
  paint?: (on: Context) => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  paint?.(context);
  context.restore();
}

/** The button panel. It paints again only those instruments whose reading has changed. */
export class Panel {
  /** In CSS pixels from the corner of the stage. It is the same list until a button changes. */
  buttons: Layout['buttons'] = [];
  readonly #layer: SharpLayer;
  #backplate = createContext(1, 1);
  #corner: Point = { x: 0, y: 0 };
  #pixelRatio = 1;
  /** In CSS pixels from `#corner`. */
  #mounted: Mounted[] = [];
  #readings: string[] = [];
  #pressable: (Button & { on: Mounted })[] = [];

  constructor(stage: HTMLElement) {
    this.#layer = new SharpLayer(stage);
  }

  resize({ arrangement, scale, panel }: Fit, pixelRatio: number): void {
    const left = (panel.width - arrangement.width * scale) / 2;
    const top = (panel.height - arrangement.height * scale) / 2;
    const whole = { x: left, y: top, scale };
    this.#corner = panel;
    this.#pixelRatio = pixelRatio;
    this.#readings = [];
    this.#pressable = [];
    this.#mounted = arrangement.mount().map((mounted) => ({
      ...mounted,
      x: left + mounted.x * scale,
      y: top + mounted.y * scale,
      scale: mounted.scale * scale,
    }));
    this.#layer.place(panel, pixelRatio);
    const { canvas, context } = this.#layer;
    context.scale(pixelRatio, pixelRatio);
    const plate = {
      x: -left / scale,
      y: arrangement.top - top / scale,
      width: panel.width / scale,
      height: panel.height / scale,
    };
    paintAt(context, whole, () => paintBackplate(context, plate, arrangement.boards));
    for (const mounted of this.#mounted) {
      paintAt(context, mounted, mounted.instrument.paintFace);
    }
    this.#backplate = createContext(canvas.width, canvas.height);
    this.#backplate.drawImage(canvas, 0, 0);
  }

  draw(frame: ViewFrame): void {
    const { context } = this.#layer;
    const showings = this.#mounted.map(({ instrument }) => instrument.show(frame));
    const readings = showings.map(({ reading }) => JSON.stringify(reading));
    const bounds = this.#mounted.map((mounted) => boxOn(mounted, mounted.instrument.bounds));
    for (const stale of bounds.filter((_, index) => readings[index] !== this.#readings[index])) {
      context.save();
      this.#uncover(stale);
      for (const [index, mounted] of this.#mounted.entries()) {
        if (overlaps(stale, bounds[index])) {
          paintAt(context, mounted, showings[index].paint);
        }
      }
      context.restore();
    }
    this.#readings = readings;
    this.#listButtons(frame);
  }

  /** Clips to whole device pixels within the box, and puts the bare backplate there. */
  #uncover({ x, y, width, height }: Box): void {
    const { context } = this.#layer;
    const ratio = this.#pixelRatio;
    const [left, top] = [Math.ceil(x * ratio), Math.ceil(y * ratio)];
    const patch = [
      left,
      top,
      Math.floor((x + width) * ratio) - left,
      Math.floor((y + height) * ratio) - top,
    ] as const;
    context.resetTransform();
    context.beginPath();
    context.rect(...patch);
    context.clip();
    context.clearRect(...patch);
    context.drawImage(this.#backplate.canvas, 0, 0);
    context.scale(ratio, ratio);
  }

  #listButtons(frame: ViewFrame): void {
    const pressable = this.#mounted.flatMap((on) =>
      (on.instrument.buttons?.(frame) ?? []).map((button) => ({ ...button, on })),
    );
    if (pressable.length !== this.#pressable.length) {
      this.#pressable = pressable;
      this.buttons = pressable.map(({ control, box, on }) => {
        const { x, y, width, height } = boxOn(on, box);
        return { control, box: { x: x + this.#corner.x, y: y + this.#corner.y, width, height } };
      });
    }
  }

  controlAt(point: Point): string | null {
    const found = this.#pressable.findLast((button) => {
      const { x, y, scale } = button.on;
      const local = {
        x: (point.x - this.#corner.x - x) / scale,
        y: (point.y - this.#corner.y - y) / scale,
      };
      return button.holds?.(local) ?? holds(button.box, squareRound(local, 0));
    });
    return found?.control ?? null;
  }

  dispose(): void {
    this.#layer.canvas.remove();
  }
}
