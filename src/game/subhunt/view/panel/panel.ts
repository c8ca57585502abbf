import type { TFunction } from 'i18next';
import { contextOf, createCanvas } from '../../../canvas';
import type { Box, Point } from '../../../core/geometry';
import type { Control } from '../../controls';
import type { Level } from '../../sim/level';
import type { Spot } from '../../spots';
import { contains, moved, scaled, type Context } from '../paint/shapes';
import { type Charted, pictureOf } from './chartPicture';
import { paintHousing } from './housing';
import type { Button, PanelFrame, Part, PlacedSpot, Setup } from './instrument';
import { INSTRUMENTS } from './instruments';
import { type InstrumentName, layOut, toWholePixels } from './layout';

export type { PanelFrame } from './instrument';

/**
 * Without a GPU the browser copies the whole canvas after any change, 2 ms at 1920x1080. This gap
 * is a little under a thirtieth of a second, so at 60 Hz every second frame is left to the sea.
 */
const REPAINT_GAP_SECONDS = 0.028;

/** CSS pixels. A collapsed box would otherwise be laid out millions of design units long. */
const SMALLEST_SIDE = 160;

/** In device pixels. */
interface MountedPart {
  part: Part;
  origin: Point;
  patch: Box;
}

/** The console round the periscope. It shows nothing until `resize` has been called. */
export class Panel {
  /** Where each instrument is, in CSS pixels. */
  readonly boxes = new Map<InstrumentName, Box>();
  readonly #canvas: HTMLCanvasElement;
  readonly #context: Context;
  readonly #cache = createCanvas(1, 1);
  readonly #setup: Setup;
  #pixelsPerUnit = 1;
  #offeredSeconds = -Infinity;
  #paintedSeconds = -Infinity;
  #parts: MountedPart[] = [];
  #placedButtons: Button[] = [];
  #spots: PlacedSpot[] = [];
  #opening: Box = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    canvas: HTMLCanvasElement,
    level: Charted & Pick<Level, 'chart'>,
    t: TFunction<'panel'>,
  ) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas, { alpha: false });

    this.#setup = { t, chart: level.chart, chartPicture: pictureOf(level) };
  }

  /** The periscope window, in whole CSS pixels. */
  get window(): Box {
    return this.#opening;
  }

  /** In CSS pixels. */
  get buttons(): readonly Button[] {
    return this.#placedButtons;
  }

  controlAt(x: number, y: number): Control | Spot | null {
    const isHere = ({ box }: { box: Box }): boolean => contains(box, { x, y });
    return this.#placedButtons.find(isHere)?.control ?? this.#spots.find(isHere)?.spot ?? null;
  }

  /** Takes CSS pixels, and rebuilds all artwork and labels. */
  resize(width: number, height: number, pixelRatio: number): void {
    const layout = layOut(Math.max(SMALLEST_SIDE, width), Math.max(SMALLEST_SIDE, height));
    const pixelsPerUnit = layout.scale * pixelRatio;
    for (const canvas of [this.#canvas, this.#cache]) {
      canvas.width = Math.max(1, Math.round(width * pixelRatio));
      canvas.height = Math.max(1, Math.round(height * pixelRatio));
    }
    this.#pixelsPerUnit = pixelsPerUnit;
    this.#opening = layout.window;
    this.#paintedSeconds = -Infinity;
    this.#parts = [];
    this.#placedButtons = [];
    this.#spots = [];

    const artwork = contextOf(this.#cache, { alpha: false });
    artwork.scale(pixelsPerUnit, pixelsPerUnit);
    paintHousing(artwork, layout);
    for (const { name, box } of layout.plates.flatMap((plate) => plate.instruments)) {
      this.boxes.set(name, scaled(box, layout.scale));
      const instrument = INSTRUMENTS[name](this.#setup);
      const origin = toWholePixels(box, pixelsPerUnit);
      artwork.save();
      artwork.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, origin.x, origin.y);
      instrument.paintFace(artwork);
      artwork.restore();
      for (const part of instrument.parts) {
        const patch = moved(toWholePixels(part.box, pixelsPerUnit), origin);
        this.#parts.push({ part, origin, patch });
      }
      for (const button of instrument.parts.flatMap((part) => part.buttons)) {
        this.#placedButtons.push({ ...button, box: scaled(moved(button.box, box), layout.scale) });
      }
      for (const spot of instrument.spots ?? []) {
        this.#spots.push({ ...spot, box: scaled(moved(spot.box, box), layout.scale) });
      }
    }
    this.#context.drawImage(this.#cache, 0, 0);
  }

  draw(frame: PanelFrame): void {
    const isRunning = frame.seconds > this.#offeredSeconds;
    this.#offeredSeconds = frame.seconds;
    if (!isRunning || frame.seconds - this.#paintedSeconds >= REPAINT_GAP_SECONDS) {
      this.#paintedSeconds = frame.seconds;
      this.#repaintChanges(frame);
    }
  }

  #repaintChanges(frame: PanelFrame): void {
    const context = this.#context;
    const pixelsPerUnit = this.#pixelsPerUnit;
    for (const { part, origin, patch } of this.#parts) {
      const paint = part.refresh(frame);
      if (paint) {
        const { x, y, width, height } = patch;
        context.save();
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
        context.drawImage(this.#cache, x, y, width, height, x, y, width, height);
        context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, origin.x, origin.y);
        paint(context);
        context.restore();
      }
    }
  }
}
