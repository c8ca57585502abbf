// What React may know. The controller writes it, rounded and only on change; React only reads.
import type { ParseKeys } from 'i18next';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Box } from './core/geometry';
import type { Conduct, VoyageResult } from './games';
import type { Best } from './library/bests';
import type { Feat, Forfeit, Profile, Save, Win } from './library/formats';
import type { Medal } from './library/honours';
import type { Replay } from './replays/replay';
import { DEFAULT_SETTINGS, type Settings, type StorageTrouble } from './storage/settings';

/** Alligator keeps its words in a table of its own. */
export type VoyageKey = `voyage:${ParseKeys<'voyage'>}`;

export interface HudMessage {
  key: ParseKeys<'hud'> | VoyageKey;
  values?: Record<string, string | number>;
  tone: 'plain' | 'good' | 'caution' | 'danger';
  /** Lines on one topic replace each other. By default the key is the topic. */
  topic?: string;
}

export interface HudLine extends HudMessage {
  id: number;
}

export interface Hint {
  key: Extract<HudMessage['key'], `${'' | 'voyage:'}hint.${string}`>;
  /** The instrument that it is about, in CSS pixels, while the panel shows it. */
  box: Box | null;
}

/** Whole percent. */
export interface Resources {
  fuel: number;
  battery: number;
  air: number;
}

/** An instrument's reading in words, for those who cannot see the canvas. */
export interface Readout {
  name: Extract<ParseKeys<'instruments'> | VoyageKey, `${'' | 'voyage:'}name.${string}`>;
  text: ParseKeys<'instruments'> | VoyageKey;
  values?: Record<string, string | number>;
  /** Where the needle stands, if it has one. */
  gauge?: { value: number; least: number; most: number };
}

export interface MissionResult {
  outcome: 'won' | 'lost';
  cause: ParseKeys<'causes'>;
  seconds: number;
  sunk: number;
  enemiesLeft: number;
  shotsFired: number;
  hits: number;
  feats: Feat[];
  /** Of a patrol. */
  conduct?: Conduct;
  points?: number;
}

export type Result = MissionResult | VoyageResult;

/** What a voyage sails by, each as `pack` gives it. */
export interface Plans {
  plan: string;
  /** The other boats' `{ schemes }`, in place of the mission's own. */
  squadron?: string;
}

export interface Award {
  medals: Medal[];
  /** Why a win earned nothing; `counted` is a run that has won before. */
  withheld: Forfeit | 'counted' | null;
}

interface LibraryState {
  profiles: readonly Profile[];
  profile: Profile;
  wins: readonly Win[];
  /** These two have the newest first. */
  bests: readonly Best[];
  saves: readonly Save[];
  unreadableCount: number;
  /** The browser has refused to store something. */
  isUnstored: boolean;
}

/** In CSS pixels. */
export interface Layout {
  view: string;
  /** Where the world is shown, which is where the HUD text belongs. */
  window: Box;
  buttons: readonly { control: string; box: Box }[];
}

/** Each of these pauses the mission under it. */
export type DialogId = 'pause' | 'settings' | 'help' | 'keys' | 'devices' | 'save' | 'godMode';

export interface GameState {
  phase: 'menu' | 'loading' | 'failed' | 'playing';
  /** Why the mission could not be loaded. */
  failure: unknown;
  dialog: DialogId | null;
  result: Result | null;
  /** Of the running voyage, also when it came from a save. */
  plans: Plans | null;
  award: Award | null;
  /** The recording of the run that has ended. */
  replay: Replay | null;
  /** How far a watched recording has played, in whole seconds. */
  watchedSeconds: number | null;
  /** How much of the mission has loaded, from 0 to 1. */
  loaded: number;
  /** Null until it has been read. */
  library: LibraryState | null;
  hudLines: readonly HudLine[];
  isHudShown: boolean;
  hint: Hint | null;
  resources: Resources;
  readouts: readonly Readout[];
  /** The file name of the last screenshot. */
  screenshot: string | null;
  layout: Layout | null;
  /** The control under the pointer. */
  hovered: string | null;
  settings: Settings;
  storageTrouble: StorageTrouble | null;
}

export type GameStore = StoreApi<GameState>;

/** What every change of mission starts from. */
export const BETWEEN_MISSIONS = {
  failure: null,
  dialog: null,
  result: null,
  plans: null,
  award: null,
  replay: null,
  watchedSeconds: null,
  loaded: 0,
  hudLines: [],
  isHudShown: true,
  hint: null,
  readouts: [],
  screenshot: null,
  layout: null,
  hovered: null,
} satisfies Partial<GameState>;

export function createGameStore(initial: Partial<GameState> = {}): GameStore {
  return createStore<GameState>(() => ({
    ...BETWEEN_MISSIONS,
    phase: 'menu',
    library: null,
    resources: { fuel: 100, battery: 100, air: 100 },
    settings: DEFAULT_SETTINGS,
    storageTrouble: null,
    ...initial,
  }));
}

/** Writes those fields that differ from what is there, one level deep, and nothing if none does. */
export function publish(store: GameStore, fields: Partial<GameState>): void {
  const state = store.getState();
  const changed = Object.entries(fields).filter(
    ([name, value]) => !shallow(state[name as keyof GameState], value),
  );
  if (changed.length > 0) {
    store.setState(Object.fromEntries(changed));
  }
}
