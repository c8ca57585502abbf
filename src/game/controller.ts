import type { i18n } from 'i18next';
import { AudioBus } from './audio/bus';
import { comfortOf, SYSTEM_WANTS_CALM } from './comfort';
import { loadGame, loadSubhunt, loadTitleScene } from './games';
import { createHands } from './hands';
import { whenAttentionIsLost } from './input/attention';
import type { Hands } from './input/devices';
import { whenSoundIsAllowed } from './input/gestures';
import { listenToKeyboard } from './input/keyboard';
import { listenToPads } from './input/pad';
import { listenToPointer } from './input/pointer';
import { Library, type LibraryActions } from './library/library';
import { Logbook } from './library/logbook';
import type { MissionId } from './missions';
import { Play, type SaveOutcome } from './play';
import { Archive } from './replays/archive';
import { Detour } from './replays/detour';
import type { LevelChoice, MissionRequest, Status } from './scene';
import { Soundtrack, themeOf } from './soundtrack';
import { Stage } from './stage';
import { type OpenStorage, saveSettings, type Settings } from './storage/settings';
import { BETWEEN_MISSIONS, type DialogId, type GameStore, publish } from './store';

/** All that React may ask for. Tests give it a fake. */
export interface Controller {
  /** A screen that covers the whole window asks for no sea, which would be drawn in vain. */
  showMenu(backdrop?: Backdrop): void;
  start(request: MissionRequest): void;
  /** Opens a dialog, which pauses the mission, or with null closes it. */
  showDialog(dialog: DialogId | null): void;
  /** While it waits, the mission runs only as long as a control is worked. */
  setWaiting(isWaiting: boolean): void;
  changeView(): void;
  changeSettings(change: Partial<Settings>): void;
  chartOf(mission: LevelChoice): Promise<HTMLCanvasElement>;
  civilianLimitOf(mission: MissionId): Promise<number | null>;
  /** It replaces a save of the same name. */
  save(name: string): Promise<SaveOutcome>;
  /** Says whether the password was right. */
  enterGodMode(password: string): boolean;
  readonly library: LibraryActions;
  readonly replays: Archive;
  readonly soundtrack: Pick<Soundtrack, 'setInterlude' | 'playSample'>;
  /** For controls that are drawn by React, as on a touch screen. */
  readonly hands: Pick<Hands, 'press' | 'release' | 'lean'>;
}

type Backdrop = 'sea' | 'none';

interface Parts {
  element: HTMLElement;
  store: GameStore;
  strings: i18n;
  openStorage: OpenStorage;
}

/** Owns the frame loop and whatever is on the stage: the sea behind the menus, or a mission and its panel. */
export class GameController implements Controller {
  readonly library: Library;
  readonly replays = new Archive();
  readonly hands: Hands;
  readonly #pollPads: () => void;
  readonly #parts: Parts;
  readonly #stage: Stage;
  readonly #audio = new AudioBus();
  readonly soundtrack = new Soundtrack(this.#audio);
  readonly #systemCalm = matchMedia(SYSTEM_WANTS_CALM);
  readonly #detour = new Detour();
  #play: Play | null = null;
  /** Counts changes of scene, so that a slow load cannot replace a later one. */
  #turn = 0;
  #backdrop: Backdrop | null = null;
  /** The player looked away while the mission was loading. */
  #wasInterrupted = false;
  #lastFrameSeconds = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.library = new Library(parts.store, (profileId) => this.changeSettings({ profileId }));
    this.#stage = new Stage(parts.element);
    this.soundtrack.follow(parts.store.getState().settings);
    this.hands = createHands({
      stage: parts.element,
      store: parts.store,
      play: () => this.#play,
      isRunning: () => this.#isRunning,
      showDialog: (dialog) => this.showDialog(dialog),
      redraw: () => this.#stage.rebuild(),
    });
    listenToKeyboard(this.hands);
    this.#pollPads = listenToPads(this.hands);
    listenToPointer(parts.element, this.hands);
    whenSoundIsAllowed(() => this.#audio.unlock());
    whenAttentionIsLost(parts.element, () => this.#interrupt());
    parts.strings.on('languageChanged', () => this.#stage.rebuild());
    requestAnimationFrame(this.#frame);
  }

  showMenu(backdrop: Backdrop = 'sea'): void {
    if (this.#backdrop === backdrop) {
      return;
    }
    this.#detour.forget();
    const turn = this.#clear('menu');
    this.#backdrop = backdrop;
    this.soundtrack.setTheme('menu');
    void this.library.opened.then(() => this.library.refresh());
    if (backdrop === 'none') {
      return;
    }
    // The menus work without their sea.
    loadTitleScene().then(
      (create) => turn === this.#turn && this.#stage.show(create(this.#parts.element)),
      () => undefined,
    );
  }

  start(request: MissionRequest): void {
    const ending = this.#detour.take(request, this.#parts.store.getState());
    const turn = this.#clear('loading');
    if (ending) {
      publish(this.#parts.store, { ...ending, phase: 'playing' });
      return;
    }
    this.#load(request, () => turn === this.#turn).catch(
      (failure: unknown) =>
        turn === this.#turn && publish(this.#parts.store, { phase: 'failed', failure }),
    );
  }

  async #load(request: MissionRequest, isWanted: () => boolean): Promise<void> {
    const { element, store, strings } = this.#parts;
    const [game] = await Promise.all([loadGame(request.mission), this.library.opened]);
    const logbook = new Logbook(this.library, request);
    const open = await game.prepare(
      request,
      logbook.resumed?.game ?? null,
      (loaded) => isWanted() && publish(store, { loaded }),
      strings,
    );
    if (isWanted()) {
      const session = open({
        stage: element,
        strings,
        audio: this.#audio,
        soundtrack: this.soundtrack,
        settings: () => store.getState().settings,
      });
      this.#play = new Play(session, logbook, store, this.replays);
      this.#stage.show(session);
      this.soundtrack.setTheme(themeOf(request));
      publish(store, { phase: 'playing', plans: session.plans ?? null });
      // Nobody is thrown back into a fight unready.
      this.showDialog(logbook.resumed || this.#wasInterrupted ? 'pause' : null);
    }
  }

  #clear(phase: 'menu' | 'loading'): number {
    this.#play?.leave();
    this.#play = null;
    this.#wasInterrupted = false;
    this.#backdrop = null;
    this.#stage.show(null);
    this.#audio.clearStage();
    this.#audio.setSuspended(false);
    publish(this.#parts.store, { ...BETWEEN_MISSIONS, phase });
    return ++this.#turn;
  }

  showDialog(dialog: DialogId | null): void {
    this.#play?.controls.releaseAll();
    this.#play?.autosave();
    this.#audio.setSuspended(dialog !== null);
    publish(this.#parts.store, { dialog, hovered: null });
  }

  setWaiting(isWaiting: boolean): void {
    if (this.#play) {
      this.#play.isWaiting = isWaiting;
    }
  }

  changeView(): void {
    this.#play?.session.changeView();
    this.#stage.touch();
  }

  changeSettings(change: Partial<Settings>): void {
    const { store, openStorage } = this.#parts;
    const settings = { ...store.getState().settings, ...change };
    this.soundtrack.follow(settings);
    this.#stage.touch();
    publish(store, { settings, storageTrouble: saveSettings(openStorage, change) });
  }

  async chartOf(mission: LevelChoice): Promise<HTMLCanvasElement> {
    return (await loadSubhunt()).chartOf(mission);
  }

  async civilianLimitOf(mission: MissionId): Promise<number | null> {
    return (await loadSubhunt()).civilianLimitOf(mission);
  }

  async save(name: string): Promise<SaveOutcome> {
    return (await this.#play?.save(name)) ?? 'refused';
  }

  enterGodMode(password: string): boolean {
    return this.#play?.enterGodMode(password) ?? false;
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
    this.#wasInterrupted = true;
    if (this.#isRunning) {
      this.showDialog('pause');
    }
  }

  readonly #frame = (milliseconds: number): void => {
    requestAnimationFrame(this.#frame);
    this.#pollPads();
    const seconds = milliseconds / 1000;
    const play = this.#play;
    const isRunning = this.#isRunning;
    // The first frame builds the artwork, and the time that takes is not the player's.
    if (play && isRunning && play.framesDrawn > 1) {
      play.advance(seconds - this.#lastFrameSeconds);
    }
    this.#lastFrameSeconds = seconds;
    const { hovered, settings } = this.#parts.store.getState();
    const frame = {
      seconds,
      blend: play?.clock.blend ?? 0,
      hovered,
      comfort: comfortOf(settings, this.#systemCalm.matches),
    };
    if (this.#stage.draw(frame, isRunning || !play) && play) {
      play.framesDrawn++;
      play.publish();
    }
  };
}
