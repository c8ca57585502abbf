import { prepareBuffers } from './buffers';
import { Jukebox } from './jukebox';
import { FULL_MIX, levelOf, type Level, type Mix } from './mix';
import { CLOSING_SECONDS } from './outlet';
import { CLOSE_BY, type LoopRecipe, type LoopSetting, type Placement, type Recipe } from './recipe';
import { SAMPLE } from './sample';
import { Stage } from './stage';

const CLOSED_AFTER_MILLISECONDS = 2 * CLOSING_SECONDS * 1000;
/** The sample and its echo. */
const SAMPLE_MILLISECONDS = 2500;

function openContext(): AudioContext | null {
  try {
    return new AudioContext();
  } catch {
    // No Web Audio, or no device: the game plays silently.
    return null;
  }
}

/** A browser may refuse to start or stop its device; the next gesture asks again. */
function ignoreRefusal(): void {}

function dismiss(stage: Stage | null): void {
  if (stage) {
    stage.close();
    setTimeout(() => stage.disconnect(), CLOSED_AFTER_MILLISECONDS);
  }
}

/**
 * The one way to the speakers. An effect asked for while it cannot sound is dropped; a tune is
 * remembered. It falls silent by itself while the page is hidden.
 */
export class AudioBus {
  #context: AudioContext | null = null;
  #stage: Stage | null = null;
  /** Apart from the mission's stage, so that it sounds during a pause. */
  #sampleStage: Stage | null = null;
  #sampleTimer: ReturnType<typeof setTimeout> | undefined;
  #jukebox: Jukebox | null = null;
  #tune: string | null = null;
  #mix = FULL_MIX;
  #isSuspended = false;
  #isHidden = false;

  constructor() {
    prepareBuffers();
    if (typeof document !== 'undefined') {
      this.#isHidden = document.hidden;
      document.addEventListener('visibilitychange', () => {
        this.#isHidden = document.hidden;
        this.#update();
      });
    }
  }

  /** Call on every user gesture: browsers start audio only from one. */
  unlock(): void {
    this.#context ??= openContext();
    this.#update();
  }

  setMix(mix: Mix): void {
    this.#mix = mix;
    this.#update();
  }

  /** Stops the mission's effects, as in a pause. Music and the sample go on. */
  setSuspended(isSuspended: boolean): void {
    this.#isSuspended = isSuspended;
    this.#update();
  }

  /** Fades out and lets go of every effect, as when a mission is left. */
  clearStage(): void {
    dismiss(this.#stage);
    this.#stage = null;
  }

  /** Cross-fades to `public/music/<id>.mid`, or with null to silence. */
  playMusic(id: string | null): void {
    this.#tune = id;
    this.#update();
  }

  /** A short effect to set the volume by. Safe to call on every move of a slider. */
  playSample(): void {
    if (!this.#context || this.#effectsLevel.gain === 0) {
      return;
    }
    this.#sampleStage ??= new Stage(this.#context, this.#effectsLevel);
    this.#sampleStage.play(SAMPLE, CLOSE_BY);
    this.#switchDevice();
    clearTimeout(this.#sampleTimer);
    this.#sampleTimer = setTimeout(() => {
      this.#closeSampleStage();
      this.#update();
    }, SAMPLE_MILLISECONDS);
  }

  play(recipe: Recipe, placement: Placement = CLOSE_BY): void {
    const stage = this.#openStage();
    stage?.play(recipe, placement);
    if (stage && recipe.ducksMusic) {
      this.#jukebox?.duck(placement);
    }
  }

  /** Call on every tick: it starts the loop whenever it should sound and does not. */
  steerLoop(recipe: LoopRecipe, setting: LoopSetting): void {
    this.#openStage()?.steerLoop(recipe, setting);
  }

  stopLoop(recipe: LoopRecipe, fadeSeconds: number): void {
    this.#stage?.stopLoop(recipe, fadeSeconds);
  }

  get #effectsLevel(): Level {
    return levelOf({ ...this.#mix, isMuted: this.#mix.isMuted || this.#isHidden }, 'effects');
  }

  get #needsDevice(): boolean {
    const hasSound = !this.#isSuspended || this.#tune !== null || this.#sampleStage !== null;
    return hasSound && !this.#isHidden;
  }

  #openStage(): Stage | null {
    // The clock of a context that is not running stands still, so its sounds would pile up.
    if (this.#isSuspended || this.#context?.state !== 'running') {
      return null;
    }
    if (!this.#stage && this.#effectsLevel.gain > 0) {
      this.#stage = new Stage(this.#context, this.#effectsLevel);
    }
    return this.#stage;
  }

  #closeSampleStage(): void {
    dismiss(this.#sampleStage);
    this.#sampleStage = null;
  }

  #update(): void {
    this.#updateEffects();
    this.#updateMusic();
    if (this.#needsDevice) {
      this.#switchDevice();
    } else {
      // Stopping the device before the fades are over would click.
      setTimeout(() => this.#switchDevice(), CLOSED_AFTER_MILLISECONDS);
    }
  }

  #updateEffects(): void {
    const level = this.#effectsLevel;
    if (level.gain === 0) {
      this.#closeSampleStage();
    }
    if (level.gain === 0 || this.#isSuspended) {
      this.clearStage();
    }
    this.#stage?.setLevel(level);
    this.#sampleStage?.setLevel(level);
  }

  #updateMusic(): void {
    const level = levelOf(this.#mix, 'music');
    // While music is turned off, the tune that was on keeps its place, and no other is fetched.
    const tune = level.gain > 0 || this.#tune === this.#jukebox?.tune ? this.#tune : null;
    if (this.#context && tune !== null) {
      this.#jukebox ??= new Jukebox(this.#context, level);
    }
    this.#jukebox?.setLevel(this.#isHidden ? { ...level, gain: 0 } : level);
    this.#jukebox?.play(tune);
  }

  #switchDevice(): void {
    // Asked even if the state looks right: an earlier request may still be on its way.
    const change = this.#needsDevice ? this.#context?.resume() : this.#context?.suspend();
    change?.catch(ignoreRefusal);
  }
}
