import { shallow } from 'zustand/vanilla/shallow';
import { FixedStep } from './core/fixedStep';
import { Hud } from './hud';
import { ControlState } from './input/controlState';
import type { Logbook } from './library/logbook';
import { checkPassword } from './passwords';
import type { Archive } from './replays/archive';
import { replayOf } from './replays/replay';
import type { Session } from './scene';
import { type GameStore, publish, type Readout } from './store';

const AUTOSAVE_SECONDS = 10;
/** A run that is left sooner is not worth a replay. */
const SHORTEST_REPLAY_SECONDS = 15;

/** The readings change on every tick, and React must not follow them that fast. */
const READOUT_GAP_SECONDS = 0.5;

/** `unstored` is kept only until the page closes. */
export type SaveOutcome = 'done' | 'unstored' | 'refused';

/** A session in time: it turns frames into ticks, and ticks into HUD lines, readings, saves, an award and a replay. */
export class Play {
  readonly session: Session;
  readonly controls = new ControlState();
  readonly hud = new Hud();
  readonly clock: FixedStep;
  readonly #store: GameStore;
  readonly #logbook: Logbook;
  readonly #archive: Archive;
  #unsavedSeconds = 0;
  #unreadSeconds = Infinity;
  #isFinished = false;
  framesDrawn = 0;
  /** Time passes only while a control is worked, so that one can be looked for at leisure and still be held. */
  isWaiting = false;

  constructor(session: Session, logbook: Logbook, store: GameStore, archive: Archive) {
    this.#archive = archive;
    this.session = session;
    this.clock = new FixedStep(session.ticksPerSecond);
    this.#logbook = logbook;
    this.#store = store;
  }

  advance(frameSeconds: number): void {
    if (this.isWaiting && this.controls.isIdle && !this.#isFinished) {
      return;
    }
    const { session, hud } = this;
    const speed = this.#logbook.isDemo ? 1 : this.#store.getState().settings.gameSpeed;
    const tickSeconds = 1 / session.ticksPerSecond;
    this.#unreadSeconds += frameSeconds;
    for (let due = this.clock.advance(frameSeconds, speed); due > 0; due--) {
      // A faster game leaves no less time to read, and a slower one saves no less often.
      hud.advance(tickSeconds / Math.max(1, speed));
      this.#unsavedSeconds += tickSeconds / Math.min(1, speed);
      for (const message of session.tick(this.controls.take())) {
        hud.say(message);
      }
    }
    const { result } = session.report();
    if (result && !this.#isFinished) {
      this.#isFinished = true;
      this.#keepReplay();
      void this.#logbook.finish(result).then((award) => publish(this.#store, { award }));
    } else if (this.#unsavedSeconds >= AUTOSAVE_SECONDS) {
      this.autosave();
    }
  }

  #keepReplay(): void {
    const recorded = this.session.record();
    if (recorded) {
      const replay = replayOf(recorded, this.#logbook.isDemo ? 'demo' : 'played');
      publish(this.#store, { replay });
      void this.#archive.keep(replay).then(() => this.#archive.discard(this.#logbook.runId));
    }
  }

  /** An unfinished run is kept under its own id, so that going on with it replaces that replay. */
  leave(): void {
    this.autosave();
    const recorded = this.#canSave ? this.session.record() : null;
    if (recorded && recorded.seconds >= SHORTEST_REPLAY_SECONDS) {
      void this.#archive.keep(replayOf(recorded, 'unfinished', this.#logbook.runId));
    }
  }

  get #canSave(): boolean {
    return !this.#logbook.isDemo && !this.#isFinished;
  }

  autosave(): void {
    if (this.#canSave && this.#unsavedSeconds > 0) {
      void this.#logbook.save('auto', null, this.session.snapshot());
    }
    this.#unsavedSeconds = 0;
  }

  /** With no name it is the quick save. */
  async save(name: string | null): Promise<SaveOutcome> {
    if (!this.#canSave) {
      this.hud.say({ key: 'save.refused', tone: 'caution' });
      return 'refused';
    }
    const isStored = await this.#logbook.save(
      name === null ? 'quick' : 'named',
      name,
      this.session.snapshot(),
    );
    this.hud.say(
      isStored ? { key: 'save.done', tone: 'good' } : { key: 'save.unstored', tone: 'caution' },
    );
    return isStored ? 'done' : 'unstored';
  }

  /** Says whether the password was right. */
  enterGodMode(password: string): boolean {
    const kind = checkPassword(password);
    if (kind === 'public') {
      this.#logbook.forfeit('godMode');
    }
    if (kind) {
      this.controls.tap('godModeOn');
    }
    return kind !== null;
  }

  publish(): void {
    const { resources, hint, result, isOver, watchedSeconds } = this.session.report();
    const layout = this.session.layout();
    const shown = this.#store.getState().layout;
    const isSameLayout = shown?.view === layout.view && shallow(shown.window, layout.window);
    publish(this.#store, {
      ...(resources && { resources }),
      hint,
      watchedSeconds: watchedSeconds === undefined ? null : Math.floor(watchedSeconds),
      result: isOver ? result : null,
      hudLines: this.hud.lines,
      layout: isSameLayout ? shown : layout,
      readouts: this.#readouts(),
    });
  }

  #readouts(): readonly Readout[] {
    const { readouts, dialog } = this.#store.getState();
    if (this.#unreadSeconds < READOUT_GAP_SECONDS && dialog === null) {
      return readouts;
    }
    this.#unreadSeconds = 0;
    return this.session.readouts();
  }
}
