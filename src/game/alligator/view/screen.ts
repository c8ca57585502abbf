import { createCanvas, createContext } from '../../canvas';
import type { Box, Point } from '../../core/geometry';
import { addLayer, placeLayer, SharpLayer } from '../../layers';
import type { Frame, Size } from '../../scene';
import type { Layout } from '../../store';
import type { Conn } from '../conn/conn';
import type { Station } from '../conn/stations';
import { scaled } from '../sheet/boxes';
import type { Context } from '../sheet/pen';
import type { VoyageEvent } from '../sim/events';
import type { Voyage } from '../voyage';
import type { Words } from '../words';
import type { ViewFrame } from './frame';
import { fitPanel } from './panel/arrangement';
import { Panel } from './panel/panel';
import { CAMERA_OF, createArts } from './stations/arts';
import type { StationFrame } from './stations/station';
import type { WorldView } from './world/view';

export type CreateWorld = (canvas: HTMLCanvasElement, voyage: Voyage) => WorldView | null;

const THUMBNAIL = { width: 256, height: 144 };
/** The window for which a station's unit is a CSS pixel, and the least that a unit shrinks to. */
const USUAL_WINDOW = { width: 1280, height: 550 };
const LEAST_SCALE = 0.78;

/** Four canvases, one above the other: the world, what stands still at a station, what moves there, and the panel. */
export class Screen {
  readonly #words: Words;
  readonly #picture = createCanvas(1, 1);
  readonly #world: WorldView | null;
  readonly #still: SharpLayer;
  readonly #moving: SharpLayer;
  readonly #panel: Panel;
  readonly #arts = createArts();
  #window: Box = { x: 0, y: 0, width: 1, height: 1 };
  #pixelRatio = 1;
  #station: Station = 'tow';
  #stillReading: string | null = null;

  constructor(stage: HTMLElement, voyage: Voyage, words: Words, createWorld: CreateWorld) {
    this.#words = words;
    this.#world = createWorld(this.#picture, voyage);
    addLayer(stage, this.#picture);
    this.#still = new SharpLayer(stage);
    this.#moving = new SharpLayer(stage);
    this.#panel = new Panel(stage);
  }

  get hasWorld(): boolean {
    return this.#world !== null && !this.#world.isContextLost;
  }

  get layout(): Layout {
    return { view: this.#station, window: this.#window, buttons: this.#panel.buttons };
  }

  boxOf(control: string): Box | null {
    return this.#panel.buttons.find((button) => button.control === control)?.box ?? null;
  }

  controlAt(point: Point): string | null {
    return this.#panel.controlAt(point);
  }

  follow(events: readonly VoyageEvent[]): void {
    this.#world?.follow(events);
  }

  /** Rebuilds all cached artwork too. */
  resize(size: Size): void {
    const fit = fitPanel(size);
    const { window } = fit;
    this.#window = window;
    this.#pixelRatio = size.pixelRatio;
    this.#stillReading = null;
    placeLayer(this.#picture, window);
    this.#world?.resize(window.width, window.height, size.pixelRatio);
    this.#still.place(window, size.pixelRatio);
    this.#moving.place(window, size.pixelRatio);
    this.#panel.resize(fit, size.pixelRatio);
  }

  draw(conn: Conn, { blend, hovered, comfort }: Frame): void {
    const { readings, seconds, stations } = conn;
    const camera = CAMERA_OF[stations.current];
    this.#station = stations.current;
    this.#picture.hidden = !camera;
    if (camera) {
      this.#world?.draw({
        camera,
        lookDegrees: stations.look.degrees,
        pitchDegrees: stations.look.pitch,
        zoom: stations.magnification,
        blend: conn.blendAt(blend),
        seconds,
        comfort,
        showsCollision: stations.showsCollision,
        towShare: stations.cutShare,
      });
    }
    const frame = { conn, readings, words: this.#words, seconds, hovered, comfort };
    this.#drawStation({ ...frame, ...this.#units() });
    this.#panel.draw(frame);
  }

  #units(): Omit<StationFrame, keyof ViewFrame> {
    const { width, height } = this.#window;
    const fitting = Math.min(width / USUAL_WINDOW.width, height / USUAL_WINDOW.height);
    const scale = Math.max(fitting, LEAST_SCALE);
    return {
      width: width / scale,
      height: height / scale,
      scale,
      project: (point, elevation) => {
        const spot = this.#world?.project(point, elevation);
        return spot ? { x: spot.x / scale, y: spot.y / scale } : null;
      },
      silhouetteOf: (subject) => {
        const box = this.#world?.silhouetteOf(subject);
        return box ? scaled(box, 1 / scale) : null;
      },
      wayTo: (point, elevation) => this.#world?.wayTo(point, elevation) ?? null,
    };
  }

  #drawStation(frame: StationFrame): void {
    const scale = frame.scale * this.#pixelRatio;
    const { still, paint } = this.#arts[this.#station];
    const reading = JSON.stringify([this.#station, still?.reading(frame)]);
    if (reading !== this.#stillReading) {
      const isFinished = paintOn(this.#still, scale, frame, still?.paint) !== false;
      this.#stillReading = isFinished ? reading : null;
    }
    paintOn(this.#moving, scale, frame, paint);
  }

  /** A small JPEG of the window as it was last drawn. */
  thumbnail(): string {
    const { width, height } = THUMBNAIL;
    const context = createContext(width, height);
    const scale = Math.max(width / this.#window.width, height / this.#window.height);
    const [wide, tall] = [this.#window.width * scale, this.#window.height * scale];
    for (const canvas of this.#canvases.filter(({ hidden }) => !hidden)) {
      context.drawImage(canvas, (width - wide) / 2, (height - tall) / 2, wide, tall);
    }
    const address = context.canvas.toDataURL('image/jpeg', 0.75);
    // A browser that guards against fingerprinting may give something else.
    return address.startsWith('data:image/jpeg') ? address : '';
  }

  get #canvases(): HTMLCanvasElement[] {
    return [this.#picture, this.#still.canvas, this.#moving.canvas];
  }

  dispose(): void {
    // Off the stage first, or letting go of WebGL would count as losing it.
    for (const canvas of this.#canvases) {
      canvas.remove();
    }
    this.#panel.dispose();
    this.#world?.dispose();
  }
}

/** A layer with nothing to show is hidden, which spares the browser blending it. */
function paintOn<T>(
  layer: SharpLayer,
  scale: number,
  frame: StationFrame,
  paint?: (context: Context, frame: StationFrame) => T,
): T | undefined {
  const { canvas, context } = layer;
  canvas.hidden = !paint;
  if (!paint) {
    return undefined;
  }
  layer.wipe();
  context.save();
  context.scale(scale, scale);
  const painted = paint(context, frame);
  context.restore();
  return painted;
}
