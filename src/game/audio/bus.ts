import { clamp } from '../core/maths';
import { CLOSE_BY, type LoopRecipe, type LoopSetting, type Placement, type Recipe } from './recipe';
import { CLOSING_SECONDS, Stage } from './stage';

const CLOSED_AFTER_MILLISECONDS = 2 * CLOSING_SECONDS * 1000;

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

/** The one way to the speakers. Whatever is asked of it while it cannot sound is dropped. */
export class AudioBus {
  private context: AudioContext | null = null;
  private stage: Stage | null = null;
  private gain = 1;
  private isSuspended = false;

  /** Call on every user gesture: browsers start audio only from one. */
  unlock(): void {
    this.context ??= openContext();
    if (this.context?.state !== (this.isSuspended ? 'suspended' : 'running')) {
      this.switchDevice();
    }
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    // Squared, a slider's travel sounds even.
    this.gain = Number.isNaN(volume) ? 0 : clamp(volume, 0, 1) ** 2;
    if (this.gain === 0) {
      this.closeStage();
    } else {
      this.stage?.setGain(this.gain);
    }
  }

  setSuspended(isSuspended: boolean): void {
    if (isSuspended === this.isSuspended) {
      return;
    }
    this.isSuspended = isSuspended;
    if (isSuspended && this.stage) {
      this.closeStage();
    } else {
      this.switchDevice();
    }
  }

  play(recipe: Recipe, placement: Placement = CLOSE_BY): void {
    this.openStage()?.play(recipe, placement);
  }

  /** Call on every tick: it starts the loop whenever it should sound and does not. */
  steerLoop(recipe: LoopRecipe, setting: LoopSetting): void {
    this.openStage()?.steerLoop(recipe, setting);
  }

  stopLoop(recipe: LoopRecipe, fadeSeconds: number): void {
    this.stage?.stopLoop(recipe, fadeSeconds);
  }

  private openStage(): Stage | null {
    // The clock of a context that is not running stands still, so its sounds would pile up.
    if (this.isSuspended || this.gain === 0 || this.context?.state !== 'running') {
      return null;
    }
    this.stage ??= new Stage(this.context, this.gain);
    return this.stage;
  }

  private closeStage(): void {
    const { stage } = this;
    if (!stage) {
      return;
    }
    this.stage = null;
    stage.close();
    // Stopping the device before the fade is over would click.
    setTimeout(() => {
      stage.disconnect();
      this.switchDevice();
    }, CLOSED_AFTER_MILLISECONDS);
  }

  private switchDevice(): void {
    const change = this.isSuspended ? this.context?.suspend() : this.context?.resume();
    change?.catch(ignoreRefusal);
  }
}
