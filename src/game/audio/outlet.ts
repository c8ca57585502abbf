import type { Level } from './mix';
import { createGain } from './mixer';

export const CLOSING_SECONDS = 0.06;

/** Time constants to fall by 60 dB. */
const SILENCE_CONSTANTS = 7;

/** The last node before the speakers: volume, and the fold to mono. */
export class Outlet {
  readonly input: GainNode;

  constructor(context: BaseAudioContext, level: Level) {
    this.input = createGain(context, level.gain);
    this.input.channelCountMode = 'explicit';
    this.input.connect(context.destination);
    this.setLevel(level);
  }

  setLevel({ gain, isMono }: Level): void {
    this.input.channelCount = isMono ? 1 : 2;
    this.glideTo(gain);
  }

  /** Arrives within `CLOSING_SECONDS`. */
  glideTo(gain: number): void {
    const { currentTime } = this.input.context;
    this.input.gain.setTargetAtTime(gain, currentTime, CLOSING_SECONDS / SILENCE_CONSTANTS);
  }
}
