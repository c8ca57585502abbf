import type { AudioBus } from './audio/bus';
import { isBuiltIn, isRaidId, type MissionId, MISSIONS } from './missions';
import type { MissionRequest } from './scene';
import type { Settings } from './storage/settings';

/** A tune that a screen lays over that of the scene behind it. */
export type Interlude = 'logo' | 'setup' | 'desk';

/** Subhunt has a tune for each mission. Alligator's missions share `voyage` and `hunt`. */
type Theme = 'menu' | MissionId | 'voyage' | 'hunt';

/** The desk's tune waits this long for the next screen to load, lest the menu's break in. */
const DESK_LINGERS_MILLISECONDS = 5000;

/** A patrol borrows a tune of its set, and a custom mission any. */
export function themeOf({ mission, set, seed }: MissionRequest): Theme {
  if (isRaidId(mission)) {
    return 'voyage';
  }
  if (isBuiltIn(mission)) {
    return mission;
  }
  const ofSet = MISSIONS.filter((each) => each.set === set);
  const choice = ofSet.length > 0 ? ofSet : MISSIONS;
  return choice[seed % choice.length].id;
}

type Speakers = Pick<AudioBus, 'setMix' | 'playMusic' | 'playSample'>;

/** Decides which tune is on, and how loud everything is. */
export class Soundtrack {
  readonly #speakers: Speakers;
  #theme: Theme | null = null;
  #interlude: Interlude | null = null;
  #lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(speakers: Speakers) {
    this.#speakers = speakers;
  }

  follow({ volume, effectsVolume, musicVolume, muted, mono }: Settings): void {
    this.#speakers.setMix({
      master: volume,
      effects: effectsVolume,
      music: musicVolume,
      isMuted: muted,
      isMono: mono,
    });
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    if (this.#lingering === undefined || theme !== 'menu') {
      this.#play();
    }
  }

  /** With null the scene's own tune comes back. */
  setInterlude(interlude: Interlude | null): void {
    const isLeavingDesk = this.#interlude === 'desk' && interlude === null;
    this.#interlude = interlude;
    if (isLeavingDesk) {
      this.#lingering = setTimeout(() => this.#play(), DESK_LINGERS_MILLISECONDS);
    } else {
      this.#play();
    }
  }

  #play(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    this.#speakers.playMusic(this.#interlude ?? this.#theme);
  }

  playSample(): void {
    this.#speakers.playSample();
  }
}
