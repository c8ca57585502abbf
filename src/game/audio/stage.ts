import { startLoop, type Loop } from './loop';
import type { Level } from './mix';
import { createLimiter, createMixer, type Mixer } from './mixer';
import { CLOSING_SECONDS, Outlet } from './outlet';
import {
  secondsOf,
  type LoopRecipe,
  type LoopSetting,
  type Placement,
  type Recipe,
} from './recipe';
import { startVoice, type Voice } from './voice';

export const MOST_VOICES = 16;

/** Copies that start together would only add up to one louder sound. */
const LEAST_GAP_SECONDS = 0.05;
/** An envelope scheduled for the very present may lose its attack to the audio thread. */
const LEAD_SECONDS = 0.01;

interface Playing {
  voice: Voice;
  recipe: Recipe;
  gain: number;
  startTime: number;
  endTime: number;
}

function rankOf(recipe: Recipe, gain: number): number {
  return (recipe.priority ?? 1) * gain;
}

/** A sound that has nearly died away is the least missed. */
function rankLeft({ recipe, gain, startTime, endTime }: Playing, now: number): number {
  return rankOf(recipe, gain) * Math.min(1, (endTime - now) / (endTime - startTime));
}

/** Everything that is sounding. A pause throws it all away, the room's echo included. */
export class Stage {
  readonly #outlet: Outlet;
  readonly #mixer: Mixer;
  readonly #loops = new Map<LoopRecipe, Loop>();
  readonly #lastPlayed = new Map<Recipe, Playing>();
  #playing: Playing[] = [];

  constructor(context: BaseAudioContext, level: Level) {
    this.#outlet = new Outlet(context, level);
    this.#mixer = createMixer(context, createLimiter(context, this.#outlet.input));
  }

  get #now(): number {
    return this.#mixer.context.currentTime;
  }

  setLevel(level: Level): void {
    this.#outlet.setLevel(level);
  }

  play(recipe: Recipe, placement: Placement): void {
    const { gain, delaySeconds = 0 } = placement;
    const startTime = this.#now + delaySeconds;
    if (this.#isTooSoon(recipe, gain, startTime) || !this.#freeVoice(rankOf(recipe, gain))) {
      return;
    }
    const voice = startVoice(this.#mixer, recipe, placement, startTime + LEAD_SECONDS);
    const playing = { voice, recipe, gain, startTime, endTime: startTime + secondsOf(recipe) };
    this.#playing.push(playing);
    this.#lastPlayed.set(recipe, playing);
  }

  steerLoop(recipe: LoopRecipe, setting: LoopSetting): void {
    const loop = this.#loops.get(recipe);
    if (setting.level <= 0) {
      this.stopLoop(recipe);
    } else if (loop) {
      loop.steer(setting);
    } else {
      this.#loops.set(recipe, startLoop(this.#mixer, recipe, setting));
    }
  }

  stopLoop(recipe: LoopRecipe, seconds?: number): void {
    this.#loops.get(recipe)?.fadeOut(seconds);
    this.#loops.delete(recipe);
  }

  /** Fades out within `CLOSING_SECONDS`; call `disconnect` after that. */
  close(): void {
    this.#outlet.glideTo(0);
    for (const { voice } of this.#playing) {
      voice.cutShort();
    }
    for (const loop of this.#loops.values()) {
      loop.fadeOut(CLOSING_SECONDS / 3);
    }
  }

  disconnect(): void {
    this.#outlet.input.disconnect();
  }

  #isTooSoon(recipe: Recipe, gain: number, startTime: number): boolean {
    const last = this.#lastPlayed.get(recipe);
    const gap = recipe.gapSeconds ?? LEAST_GAP_SECONDS;
    return last !== undefined && Math.abs(startTime - last.startTime) < gap && gain <= last.gain;
  }

  #freeVoice(rank: number): boolean {
    const now = this.#now;
    this.#playing = this.#playing.filter(({ endTime }) => endTime > now);
    if (this.#playing.length < MOST_VOICES) {
      return true;
    }
    this.#playing.sort((one, other) => rankLeft(other, now) - rankLeft(one, now));
    if (rankLeft(this.#playing[MOST_VOICES - 1], now) >= rank) {
      return false;
    }
    this.#playing.pop()?.voice.cutShort();
    return true;
  }
}
