// How a game plugs into the controller.
import type { i18n } from 'i18next';
import type { AudioBus } from './audio/bus';
import type { Comfort } from './comfort';
import type { Difficulty } from './core/difficulty';
import type { Point } from './core/geometry';
import type { LevelSource } from './games';
import type { Bindings } from './input/bindings';
import type { Input } from './input/controlState';
import type { Save } from './library/formats';
import type { AnyMissionId, MissionId } from './missions';
import type { Particulars } from './particulars';
import type { Recorded } from './replays/replay';
import type { Watch } from './replays/seek';
import type { Soundtrack } from './soundtrack';
import type { Settings } from './storage/settings';
import type { Hint, HudMessage, Layout, Plans, Readout, Resources, Result } from './store';

export interface Size {
  /** CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
}

export interface Frame {
  /** By the wall clock, for what moves outside a mission. */
  seconds: number;
  /** How far the present lies between the last tick and the next, from 0 to 1. */
  blend: number;
  /** The control under the pointer. */
  hovered: string | null;
  comfort: Comfort;
}

/** Something on the stage. */
export interface Scene {
  /** Lays it out, and rebuilds whatever artwork it has cached. */
  resize(size: Size): void;
  /** Never changes the rules' state. */
  draw(frame: Frame): void;
  dispose(): void;
}

export interface Report {
  /** Only of a game that has such meters. */
  resources?: Resources;
  hint: Hint | null;
  result: Result | null;
  /** The last scene after the end has played. */
  isOver: boolean;
  /** Only of a recording that is being watched: how far it has played. */
  watchedSeconds?: number;
}

/** The game's part of a save. */
export type Snapshot = Pick<Save, 'title' | 'seconds' | 'picture' | 'game'>;

/** What `window.subhunt.status()` gives. Fields may be added, but never changed. */
export interface Status {
  mission: string;
  tick: number;
  paused: boolean;
  outcome: 'won' | 'lost' | null;
  cause: string | null;
  /** Degrees true. */
  heading: number;
  /** In Alligator, the charges fired and the targets still to be destroyed. */
  shotsFired: number;
  enemiesLeft: number;
  framesDrawn: number;
  hash: string;
}

/** A mission being played. */
export interface Session extends Scene {
  /** In real time. A game that compresses time runs several of its own ticks in one of these. */
  readonly ticksPerSecond: number;
  readonly plans?: Plans;
  bindings(): Bindings;
  padBindings(): Bindings;
  tick(input: Input): HudMessage[];
  report(): Report;
  readouts(): Readout[];
  snapshot(): Snapshot;
  /** The run up to now, or to its end. Null for one that is being watched. */
  record(): Recorded | null;
  /** Goes to the next view, also in a pause. */
  changeView(): void;
  status(): Omit<Status, 'paused' | 'framesDrawn'>;
  layout(): Layout;
  controlAt(x: number, y: number): string | null;
  /** The pointer has pressed a button on the panel. */
  click(): void;
  /** With this, the pointer looks about in the window and never steers. */
  drag?(pixels: Point): void;
}

export interface MissionRequest extends Partial<Plans>, Particulars {
  mission: AnyMissionId;
  difficulty: Difficulty;
  seed: number;
  /** The autopilot plays. */
  isDemo: boolean;
  /** A recording plays in the autopilot's place, and like a demo earns and saves nothing. */
  watch?: Watch;
  /** Goes on from this save of the player's. */
  saveId?: string;
  /** The player has come back to a link first opened at this ISO time, so what was played since is picked up. */
  openedAt?: string;
}

export interface Host {
  stage: HTMLElement;
  strings: i18n;
  audio: AudioBus;
  soundtrack: Pick<Soundtrack, 'setTheme'>;
  settings: () => Settings;
}

export interface Game {
  /** Fetches what a mission needs. The function that it gives puts the mission on the stage. */
  prepare(
    request: MissionRequest,
    saved: Save['game'] | null,
    onProgress: (share: number) => void,
    strings: i18n,
  ): Promise<(host: Host) => Session>;
}

/** A built-in mission, or a level that comes whole. */
export type LevelChoice = MissionId | LevelSource;

/** A game whose briefings are drawn from its levels. */
export interface BriefedGame extends Game {
  chartOf(mission: LevelChoice): Promise<HTMLCanvasElement>;
  /** How many civilians sunk lose the mission; null if it has none. */
  civilianLimitOf(mission: MissionId): Promise<number | null>;
}
