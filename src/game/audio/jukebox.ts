import type { Level } from './mix';
import { createGain } from './mixer';
import type { Player } from './music/player';
import { Outlet } from './outlet';
import { gainOf, type Placement } from './recipe';

export const FADE_OUT_SECONDS = 2.4;

/** Shorter than the fade out, so that a tune's first bar is heard. */
const FADE_IN_SECONDS = 1.5;
/** Time constants to fall by 50 dB. */
const FADE_CONSTANTS = 6;
/** Under a loud effect close by. A farther one takes less off. */
const DUCK = { decibels: -9, fallSeconds: 0.1, holdSeconds: 1.2, riseSeconds: 4 };

interface Deck {
  id: string;
  fader: GainNode;
  /** Null while it loads, for good if that fails, and once it has faded out. */
  player: Player | null;
}

/** Keeps one tune playing, and cross-fades to the next. */
export class Jukebox {
  readonly #context: BaseAudioContext;
  readonly #outlet: Outlet;
  readonly #ducker: GainNode;
  #deck: Deck | null = null;
  /** The last one to be faded out, while it fades. */
  #leaving: { deck: Deck; timer: ReturnType<typeof setTimeout> } | null = null;
  #isSilent: boolean;
  #lastDuck = { gain: 1, endTime: 0 };

  constructor(context: BaseAudioContext, level: Level) {
    this.#context = context;
    this.#outlet = new Outlet(context, level);
    this.#ducker = createGain(context, 1);
    this.#ducker.connect(this.#outlet.input);
    this.#isSilent = level.gain === 0;
  }

  get tune(): string | null {
    return this.#deck?.id ?? null;
  }

  setLevel(level: Level): void {
    this.#outlet.setLevel(level);
    if (this.#isSilent !== (level.gain === 0)) {
      this.#isSilent = level.gain === 0;
      this.#deck?.player?.setHeld(this.#isSilent);
    }
  }

  /** Dips under an effect that is placed so, and comes back. */
  duck(placement: Placement): void {
    const time = this.#context.currentTime + (placement.delaySeconds ?? 0);
    const gain = gainOf(DUCK.decibels * placement.gain);
    if (time < this.#lastDuck.endTime && gain > this.#lastDuck.gain) {
      return;
    }
    const endTime = time + DUCK.holdSeconds;
    this.#lastDuck = { gain, endTime };
    this.#ducker.gain.cancelScheduledValues(time);
    this.#ducker.gain.setTargetAtTime(gain, time, DUCK.fallSeconds / FADE_CONSTANTS);
    this.#ducker.gain.setTargetAtTime(1, endTime, DUCK.riseSeconds / FADE_CONSTANTS);
  }

  play(id: string | null): void {
    const last = this.#deck;
    if (id === this.tune) {
      return;
    }
    this.#deck = this.#recall(id);
    if (last) {
      this.#retire(last);
    }
    if (id !== null && !this.#deck) {
      this.#deck = { id, fader: createGain(this.#context, last?.player ? 0 : 1), player: null };
      // With no file, no network or no AudioWorklet, the game goes on without music.
      this.#start(this.#deck).catch(() => undefined);
    }
  }

  async #start(deck: Deck): Promise<void> {
    const { loadTune } = await import('./music/player');
    const startPlayer = await loadTune(this.#context, deck.id);
    if (deck !== this.#deck) {
      return;
    }
    deck.player = startPlayer(deck.fader);
    deck.player.setHeld(this.#isSilent);
    deck.fader.connect(this.#ducker);
    this.#fade(deck, 1, FADE_IN_SECONDS);
  }

  /** A tune that is wanted again while it fades goes on, as between two screens that share it. */
  #recall(id: string | null): Deck | null {
    if (this.#leaving?.deck.id !== id || !this.#leaving.deck.player) {
      return null;
    }
    const { deck, timer } = this.#leaving;
    clearTimeout(timer);
    this.#leaving = null;
    deck.player?.setHeld(this.#isSilent);
    this.#fade(deck, 1, FADE_IN_SECONDS);
    return deck;
  }

  #retire(deck: Deck): void {
    this.#fade(deck, 0, FADE_OUT_SECONDS);
    const timer = setTimeout(() => {
      deck.player?.stop();
      deck.player = null;
      deck.fader.disconnect();
      if (this.#leaving?.deck === deck) {
        this.#leaving = null;
      }
    }, 1000 * FADE_OUT_SECONDS);
    this.#leaving = { deck, timer };
  }

  #fade({ fader }: Deck, gain: number, seconds: number): void {
    fader.gain.setTargetAtTime(gain, this.#context.currentTime, seconds / FADE_CONSTANTS);
  }
}
