// Peak and loudness of rendered sound.

export const SAMPLE_RATE = 48_000;

const WINDOW_SAMPLES = 0.4 * SAMPLE_RATE;
const LOUDNESS_OFFSET_DECIBELS = -0.691;

interface Biquad {
  input: [number, number, number];
  feedback: [number, number];
}

/** The K-weighting of ITU-R BS.1770 at 48 kHz: a shelf, then a high pass. */
const K_WEIGHTING: Biquad[] = [
  { input: [1.53512486, -2.69169619, 1.19839281], feedback: [-1.69065929, 0.73248077] },
  { input: [1, -2, 1], feedback: [-1.99004745, 0.99007225] },
];

/** A Butterworth high pass at 250 Hz, as a stand-in for a laptop's speakers. */
const SMALL_SPEAKER: Biquad = {
  input: [0.977126, -1.954252, 0.977126],
  feedback: [-1.953728, 0.954775],
};

export interface Levels {
  /** Decibels below full scale. */
  peak: number;
  /** LUFS, of the loudest 400 ms. */
  loudness: number;
  smallSpeakerLoudness: number;
}

function filtered(samples: Float32Array, { input, feedback }: Biquad): Float32Array {
  let first = 0;
  let second = 0;
  return samples.map((sample) => {
    const output = input[0] * sample + first;
    first = input[1] * sample - feedback[0] * output + second;
    second = input[2] * sample - feedback[1] * output;
    return output;
  });
}

function loudnessOf(channels: Float32Array[]): number {
  const [left, right] = channels.map((samples) => K_WEIGHTING.reduce(filtered, samples));
  const powers = left.map((sample, index) => sample ** 2 + right[index] ** 2);
  let sum = 0;
  let most = 0;
  for (let index = 0; index < powers.length; index++) {
    sum += powers[index] - (index < WINDOW_SAMPLES ? 0 : powers[index - WINDOW_SAMPLES]);
    most = Math.max(most, sum);
  }
  return LOUDNESS_OFFSET_DECIBELS + 10 * Math.log10(most / WINDOW_SAMPLES);
}

function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function levelsOf(channels: Float32Array[]): Levels {
  return {
    peak: 20 * Math.log10(Math.max(...channels.map(peakOf))),
    loudness: loudnessOf(channels),
    smallSpeakerLoudness: loudnessOf(channels.map((samples) => filtered(samples, SMALL_SPEAKER))),
  };
}
