/** Notes start, and envelopes and vibrato move, once in this many samples. */
export const BLOCK_SAMPLES = 64;

/** A block of stereo sound, and what goes to the reverberation. */
export class Block {
  readonly left = new Float64Array(BLOCK_SAMPLES);
  readonly right = new Float64Array(BLOCK_SAMPLES);
  readonly room = new Float64Array(BLOCK_SAMPLES);

  clear(): void {
    this.left.fill(0);
    this.right.fill(0);
    this.room.fill(0);
  }
}

/** How much of a source goes to each part of a block. */
export class Sends {
  left = 0;
  right = 0;
  room = 0;

  /** At equal power; `pan` runs from -1 to 1. */
  place(gain: number, pan: number, room: number): void {
    const angle = ((Math.min(1, Math.max(-1, pan)) + 1) * Math.PI) / 4;
    this.left = gain * Math.cos(angle);
    this.right = gain * Math.sin(angle);
    this.room = gain * room;
  }
}

/** A note, as its operators need to know it. */
export interface Note {
  hertz: number;
  gain: number;
  pan: number;
  room: number;
  /** Scales the depth of modulation. */
  brightness: number;
  /** Scales the speed of decay. */
  pace: number;
}
