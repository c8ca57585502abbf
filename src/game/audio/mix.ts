import { clamp } from '../core/maths';

/** The player's sound setup. Volumes run from 0 to 1. */
export interface Mix {
  master: number;
  effects: number;
  music: number;
  isMuted: boolean;
  isMono: boolean;
}

/** What a mix means for one kind of sound. */
export interface Level {
  /** Linear. */
  gain: number;
  isMono: boolean;
}

export const FULL_MIX: Mix = { master: 1, effects: 1, music: 1, isMuted: false, isMono: false };

/** Squared, a slider's travel sounds even. */
function gainOfVolume(volume: number): number {
  return Number.isNaN(volume) ? 0 : clamp(volume, 0, 1) ** 2;
}

export function levelOf(mix: Mix, kind: 'effects' | 'music'): Level {
  const gain = mix.isMuted ? 0 : gainOfVolume(mix.master) * gainOfVolume(mix[kind]);
  return { gain, isMono: mix.isMono };
}
