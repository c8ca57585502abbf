import type { i18n } from 'i18next';
import { AudioBus } from './audio/bus';
import { loadGame, loadTitleScene } from './games';
import { type Hands, listenToKeyboard, listenToPointer } from './input/devices';
import type { MissionId } from './missions';
import { Play } from './play';
import type { MissionRequest, Status } from './scene';
import { Stage } from './stage';
import { type OpenStorage, saveSettings, type Settings } from './storage/settings';
import { BETWEEN_MISSIONS, type DialogId, type GameStore, publish } from './store';

/** All that React may ask for. Tests give it a fake. */
export interface Controller {
  showMenu(): void;
  start(request: MissionRequest): void;
  /** Opens a dialog, which pauses the mission, or with null closes it. */
  showDialog(dialog: DialogId | null): void;
  changeSettings(change: Partial<Settings>): void;
  chartOf(mission: MissionId): Promise<HTMLCanvasElement>;
}

interface Parts {
  element: HTMLElement;
  store: GameStore;
  strings: i18n;
  openStorage: OpenStorage;
}

const DIALOG_CONTROLS: Partial<Record<string, DialogId>> = {
  pause: 'pause',
  exit: 'pause',
  settings: 'settings',
  help: 'help',
};

/** Owns the frame loop and whatever is on the stage: the sea behind the menus, or a mission and its panel. */
export class GameController implements Controller {
  readonly #parts: Parts;
  readonly #stage: Stage;
  readonly #audio = new AudioBus();
  #play: Play | null = null;
  /** Counts changes of scene, so that a slow load cannot replace a later one. */
  #turn = 0;
  #isShowingMenu = false;
  #lastFrameSeconds = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#stage = new Stage(parts.element);
    this.#audio.setVolume(parts.store.getState().settings.volume);
    const hands = this.#hands();
    listenToKeyboard(hands);
    listenToPointer(parts.element, hands);
    for (const gesture of ['pointerup', 'keydown']) {
      window.addEventListener(gesture, () => this.#audio.unlock(), { capture: true });
    }
    window.addEventListener('blur', () => this.#interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && this.#interrupt());
    parts.element.addEventListener('contextlost', () => this.#interrupt(), { capture: true });
    parts.strings.on('languageChanged', () => this.#stage.rebuild());
    requestAnimationFrame(this.#frame);
  }

  showMenu(): void {
    if (this.#isShowingMenu) {
      return;
    }
    const turn = this.#clear('menu');
    // The menus work without their sea.
    loadTitleScene().then(
      (create) => turn === this.#turn && this.#stage.show(create(this.#parts.element)),
      () => undefined,
    );
  }

  start(request: MissionRequest): void {
    const turn = this.#clear('loading');
    const { element, store, strings } = this.#parts;
    loadGame(request.mission)
      .then((game) => game.prepare(request))
      .then((open) => {
        if (turn === this.#turn) {
          const session = open({
            stage: element,
            strings,
            audio: this.#audio,
            settings: () => store.getState().settings,
          });
          this.#play = new Play(session, store);
          this.#stage.show(session);
          publish(store, { phase: 'playing' });
        }
      })
      .catch(
        (failure: unknown) => turn === this.#turn && publish(store, { phase: 'failed', failure }),
      );
  }

  #clear(phase: 'menu' | 'loading'): number {
    this.#play = null;
    this.#isShowingMenu = phase === 'menu';
    this.#stage.show(null);
    this.#audio.setSuspended(false);
    publish(this.#parts.store, { ...BETWEEN_MISSIONS, phase });
    return ++this.#turn;
  }

  showDialog(dialog: DialogId | null): void {
    this.#play?.controls.releaseAll();
    this.#audio.setSuspended(dialog !== null);
    publish(this.#parts.store, { dialog, hovered: null });
  }

  changeSettings(change: Partial<Settings>): void {
    const { store, openStorage } = this.#parts;
    const settings = { ...store.getState().settings, ...change };
    this.#audio.setVolume(settings.volume);
    this.#stage.touch();
    publish(store, { settings, storageTrouble: saveSettings(openStorage, change) });
  }

  async chartOf(mission: MissionId): Promise<HTMLCanvasElement> {
    return (await loadGame(mission)).chartOf(mission);
  }

  status(): Status | null {
    const play = this.#play;
    return (
      play && {
        ...play.session.status(),
        paused: this.#parts.store.getState().dialog !== null,
        framesDrawn: play.framesDrawn,
      }
    );
  }

  get #isRunning(): boolean {
    const { dialog, result } = this.#parts.store.getState();
    return this.#play !== null && dialog === null && result === null;
  }

  #interrupt(): void {
    if (this.#isRunning) {
      this.showDialog('pause');
    }
  }

  readonly #frame = (milliseconds: number): void => {
    requestAnimationFrame(this.#frame);
    const seconds = milliseconds / 1000;
    const play = this.#play;
    const isRunning = this.#isRunning;
    // The first frame builds the artwork, and the time that takes is not the player's.
    if (play && isRunning && play.framesDrawn > 1) {
      play.advance(seconds - this.#lastFrameSeconds);
    }
    this.#lastFrameSeconds = seconds;
    const frame = {
      seconds,
      blend: play?.clock.blend ?? 0,
      hovered: this.#parts.store.getState().hovered,
    };
    if (this.#stage.draw(frame, isRunning || !play) && play) {
      play.framesDrawn++;
      play.publish();
    }
  };

  #hands(): Hands {
    const { store } = this.#parts;
    return {
      bindings: () => this.#play?.session.bindings() ?? {},
      accepts: (control) =>
        this.#isRunning ||
        (control !== 'exit' && control in DIALOG_CONTROLS && !store.getState().result),
      controlAt: (x, y) => this.#play?.session.controlAt(x, y) ?? null,
      hover: (hovered) => publish(store, { hovered }),
      release: (source) => this.#play?.controls.release(source),
      press: (source, control, device) => {
        if (device === 'pointer') {
          this.#play?.session.click();
        }
        this.#play?.controls.press(source, control);
        this.#act(control);
      },
    };
  }

  /** The controls that every game has. */
  #act(control: string): void {
    const { store } = this.#parts;
    const { dialog, isHudShown } = store.getState();
    const wanted = DIALOG_CONTROLS[control];
    if (wanted) {
      this.showDialog(wanted === dialog ? null : wanted);
    } else if (control === 'redraw') {
      this.#stage.rebuild();
      this.#play?.hud.say({ key: 'redrawn', tone: 'plain' });
    } else if (control === 'hudToggle') {
      publish(store, { isHudShown: !isHudShown });
    } else if (control === 'hudFlush') {
      this.#play?.hud.flush();
    } else if (control === 'hudFaster' || control === 'hudSlower') {
      this.#play?.hud.changeSpeed(control === 'hudFaster' ? 1 : -1);
    }
  }
}
