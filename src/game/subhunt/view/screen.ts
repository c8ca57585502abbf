import type { i18n } from 'i18next';
import { contextOf, createCanvas } from '../../canvas';
import type { Box } from '../../core/geometry';
import { CENTRED, type Input } from '../../input/controlState';
import { addLayer, placeLayer, SharpLayer } from '../../layers';
import type { Size } from '../../scene';
import type { Layout } from '../../store';
import type { Control } from '../controls';
import type { Run } from '../run';
import type { GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import type { Spot } from '../spots';
import { DIMMED_FLASH } from './display';
import { Motion } from './motion';
import type { InstrumentName } from './panel/layout';
import { Panel, type PanelFrame } from './panel/panel';
import type { SightFrame } from './sight/frame';
import { rememberWords } from './sight/rememberWords';
import { Sight } from './sight/sight';
import { Director, type View } from './viewpoint';
import { createCamera } from './world/camera';
import { Picture } from './world/pixels/picture';
import type { Sheets } from './world/sprites/sheets';
import { WorldView } from './world/worldView';

export type ScreenFrame = Omit<PanelFrame, 'seconds'> & { blend: number; showsLead: boolean };

const THUMBNAIL = { width: 256, height: 144 };

/** Three canvases, one above the other: the console, the backdrop in its window, and the sprites and marks. */
export class Screen {
  readonly #strings: i18n;
  readonly #level: Level;
  readonly #panelCanvas: HTMLCanvasElement;
  readonly #panel: Panel;
  readonly #picture: Picture;
  readonly #foreground: SharpLayer;
  readonly #sight = new Sight();
  readonly #world: WorldView;
  readonly #motion: Motion;
  readonly #director: Director;
  #sightWords: SightFrame['t'] | null = null;
  #isCalm = false;
  #size: Size = { width: 1, height: 1, pixelRatio: 1 };
  #view: View = 'panel';

  constructor(stage: HTMLElement, run: Run, sheets: Sheets, strings: i18n) {
    const { level } = run.setup;
    this.#strings = strings;
    this.#level = level;
    this.#panelCanvas = addLayer(stage);
    this.#panel = new Panel(this.#panelCanvas, level, strings.getFixedT(null, 'panel'));
    this.#picture = new Picture(stage);
    this.#foreground = new SharpLayer(stage);
    this.#motion = new Motion(run.state);
    this.#world = new WorldView(level, sheets, run.state, this.#motion);
    this.#director = new Director(run.state, () => this.#isCalm);
  }

  get #whole(): Box {
    return { x: 0, y: 0, width: this.#size.width, height: this.#size.height };
  }

  get layout(): Layout {
    const hasPanel = this.#view === 'panel';
    return {
      view: this.#view,
      window: hasPanel ? this.#panel.window : this.#whole,
      buttons: hasPanel ? this.#panel.buttons : [],
    };
  }

  /** In CSS pixels, or null while the console is out of sight. */
  boxOf(instrument: InstrumentName): Box | null {
    return this.#view === 'panel' ? (this.#panel.boxes.get(instrument) ?? null) : null;
  }

  /** With the console out of sight, a click anywhere leads back to it. */
  controlAt(x: number, y: number): Control | Spot | null {
    if (this.#view === 'panel') {
      return this.#panel.controlAt(x, y);
    }
    return this.#view === 'camera' ? 'camera' : 'look';
  }

  /** While the camera lingers, the hands that flew the missile must not steer the boat, and its key ends the shot. */
  filter(input: Input): Input {
    if (!this.#director.isLingering) {
      return input;
    }
    if (input.pressed.includes('camera')) {
      this.#director.stopLingering();
    }
    return {
      pressed: input.pressed.filter((control) => control !== 'camera'),
      held: new Set(),
      axes: CENTRED,
    };
  }

  /** Rebuilds all cached artwork too. */
  resize(size: Size): void {
    this.#size = size;
    placeLayer(this.#panelCanvas, this.#whole);
    this.#panel.resize(size.width, size.height, size.pixelRatio);
    this.#world.rebuildArtwork();
    this.#sight.rebuildArtwork();
    this.#sightWords = null;
    this.#placeWindow();
  }

  #placeWindow(): void {
    const { window } = this.layout;
    this.#panelCanvas.hidden = this.#view !== 'panel';
    this.#picture.place(window, this.#size.pixelRatio);
    this.#foreground.place(window, this.#size.pixelRatio);
  }

  /** Wraps one tick of the rules, to see the state before and after it. */
  follow(advance: () => GameEvent[]): GameEvent[] {
    this.#motion.remember();
    const events = advance();
    this.#world.follow(events);
    this.#director.follow(events);
    return events;
  }

  draw(frame: ScreenFrame): void {
    const { readings, display, showsLead } = frame;
    const motion = this.#motion;
    motion.blend = frame.blend;
    this.#isCalm = display.isCalm;
    const { seconds } = motion;
    const view = this.#director.view(display);
    if (view !== this.#view) {
      this.#view = view;
      this.#placeWindow();
    }
    const viewpoint = this.#director.viewpoint(motion, display);
    this.#picture.paint((context, width, height) => {
      this.#world.drawBackdrop(context, createCamera(viewpoint, width, height));
      this.#sight.shadeBackdrop(context);
    });
    const alarm = this.#director.shockAt(seconds) * (display.avoidsFlashes ? DIMMED_FLASH : 1);
    const t = (this.#sightWords ??= rememberWords(
      this.#strings.getFixedT<['sight', 'names']>(null, ['sight', 'names']),
    ));
    const { pixelRatio } = this.#size;
    this.#foreground.paint((context, width, height) => {
      this.#world.drawSprites(context, createCamera(viewpoint, width, height));
      this.#sight.draw(context, {
        t,
        view,
        viewpoint,
        readings,
        display,
        showsLead,
        pixelRatio,
        charted: this.#level,
        alarm,
        darkness: this.#director.darknessAt(seconds),
      });
    });
    if (view === 'panel') {
      this.#panel.draw({ ...frame, seconds });
    }
  }

  /** A small JPEG of the view as it was last drawn. */
  thumbnail(): string {
    const { width, height } = THUMBNAIL;
    const canvas = createCanvas(width, height);
    for (const layer of [this.#picture.canvas, this.#foreground.canvas]) {
      // The middle of it, as an upright screen's picture must not be squashed.
      const tall = Math.max(height, (width * layer.height) / layer.width);
      contextOf(canvas).drawImage(layer, 0, (height - tall) / 2, width, tall);
    }
    const address = canvas.toDataURL('image/jpeg', 0.75);
    // A browser that guards against fingerprinting may give something else.
    return address.startsWith('data:image/jpeg') ? address : '';
  }

  dispose(): void {
    for (const canvas of [this.#panelCanvas, this.#picture.canvas, this.#foreground.canvas]) {
      canvas.remove();
    }
  }
}
