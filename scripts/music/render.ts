import { BLOCK_SAMPLES } from '../../src/game/audio/music/block';
import { Sequencer, TAIL_SECONDS } from '../../src/game/audio/music/sequencer';
import type { Song } from '../../src/game/audio/music/song';
import { SAMPLE_RATE } from '../sounds/meter';

/** Voices are counted once in this many samples. */
const STRETCH_SAMPLES = 32 * BLOCK_SAMPLES;

export interface Rendering {
  channels: Float32Array[];
  mostVoices: number;
  /** Processor time taken, as a share of the length. */
  load: number;
}

/** Plays a song once at full volume, with the same code as the worklet. */
export function render(song: Song, seconds = song.seconds + TAIL_SECONDS): Rendering {
  const length = STRETCH_SAMPLES * Math.ceil((seconds * SAMPLE_RATE) / STRETCH_SAMPLES);
  const left = new Float32Array(length);
  const right = new Float32Array(length);
  const sequencer = new Sequencer({ song, isLooping: false }, SAMPLE_RATE);
  const before = process.cpuUsage();
  let mostVoices = 0;
  for (let start = 0; start < length; start += STRETCH_SAMPLES) {
    const end = start + STRETCH_SAMPLES;
    sequencer.render(left.subarray(start, end), right.subarray(start, end));
    mostVoices = Math.max(mostVoices, sequencer.synthesiser.voicesInUse);
  }
  const load = process.cpuUsage(before).user / 1e6 / seconds;
  return { channels: [left, right], mostVoices, load };
}
