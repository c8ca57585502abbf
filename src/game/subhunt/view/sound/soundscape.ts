import type { AudioBus } from '../../../audio/bus';
import type { Listener } from '../../../audio/placement';
import { CLOSE_BY } from '../../../audio/recipe';
import type { GameEvent } from '../../sim/events';
import type { HeardReadings } from './heardReadings';
import { isRising, loopSettingsOf, secondsBetweenCreaks } from './ambience';
import { cueOf } from './cues';
import { listenerOf } from './listener';
import { LOOP_IDS, LOOPS } from './recipes/loops';
import { SOUNDS } from './sounds';

const ENDING_FADE_SECONDS = 1.5;
const LEAVING_FADE_SECONDS = 0.15;

/** Everything heard during one mission. */
export class Soundscape {
  readonly #bus: AudioBus;
  #isOver = false;
  #wasRising = false;
  #lastCreakSeconds = 0;
  /** From the tick before: a missile has left the readings by the time its blast is heard. */
  #missileListener: Listener | null = null;

  constructor(bus: AudioBus) {
    this.#bus = bus;
  }

  /** Call once a tick. */
  hear(events: readonly GameEvent[], readings: HeardReadings): void {
    const listener = listenerOf(readings);
    for (const event of events) {
      const cue = cueOf(event, this.#missileListener ?? listener);
      if (cue) {
        this.#bus.play(SOUNDS[cue.sound], cue.placement);
      }
      if (event.type === 'ended') {
        this.#stopLoops(ENDING_FADE_SECONDS);
      }
    }
    this.#missileListener = readings.missile?.isWatched ? listener : null;
    if (!this.#isOver) {
      this.#steerLoops(readings);
      this.#creak(readings);
      this.#blowBallast(readings);
    }
  }

  /** A button on the panel. */
  click(): void {
    this.#bus.play(SOUNDS.click);
  }

  dispose(): void {
    this.#stopLoops(LEAVING_FADE_SECONDS);
  }

  #steerLoops(readings: HeardReadings): void {
    const settings = loopSettingsOf(readings);
    for (const id of LOOP_IDS) {
      this.#bus.steerLoop(LOOPS[id], settings[id]);
    }
  }

  #stopLoops(fadeSeconds: number): void {
    this.#isOver = true;
    for (const id of LOOP_IDS) {
      this.#bus.stopLoop(LOOPS[id], fadeSeconds);
    }
  }

  #blowBallast(readings: HeardReadings): void {
    if (isRising(readings) && !this.#wasRising) {
      this.#bus.play(SOUNDS.ballastBlow);
    }
    this.#wasRising = isRising(readings);
  }

  #creak(readings: HeardReadings): void {
    if (readings.elapsedSeconds - this.#lastCreakSeconds >= secondsBetweenCreaks(readings)) {
      this.#lastCreakSeconds = readings.elapsedSeconds;
      this.#bus.play(SOUNDS.hullCreak, { ...CLOSE_BY, pan: Math.random() - 0.5 });
    }
  }
}
