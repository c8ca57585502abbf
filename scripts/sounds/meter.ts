// Peak and loudness of rendered sound.

export const SAMPLE_RATE = 48_000;

const WINDOW_SAMPLES = 0.4 * SAMPLE_RATE;
const LOUDNESS_OFFSET_DECIBELS = -0.691;
const SILENCE_GATE_LUFS = -70;
const LULL_GATE_SHARE = 0.1;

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
  const outputs = new Float32Array(samples.length);
  let first = 0;
  let second = 0;
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index];
    const output = input[0] * sample + first;
    first = input[1] * sample - feedback[0] * output + second;
    second = input[2] * sample - feedback[1] * output;
    outputs[index] = output;
  }
  return outputs;
}

/** The K-weighted power of both sides together, sample by sample. */
function powersOf(channels: Float32Array[]): Float32Array {
  const [left, right] = channels.map((samples) => K_WEIGHTING.reduce(filtered, samples));
  for (let index = 0; index < left.length; index++) {
    left[index] = left[index] ** 2 + right[index] ** 2;
  }
  return left;
}

function loudnessOfPower(power: number): number {
  return LOUDNESS_OFFSET_DECIBELS + 10 * Math.log10(power);
}

function loudnessOf(channels: Float32Array[]): number {
  const powers = powersOf(channels);
  let sum = 0;
  let most = 0;
  for (let index = 0; index < powers.length; index++) {
    sum += powers[index] - (index < WINDOW_SAMPLES ? 0 : powers[index - WINDOW_SAMPLES]);
    most = Math.max(most, sum);
  }
  return loudnessOfPower(most / WINDOW_SAMPLES);
}

function meanOf(values: Float32Array | number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) {
    sum += values[index];
  }
  return sum / values.length;
}

/** LUFS over the whole length, leaving out silences and lulls as BS.1770 does. */
export function integratedLoudnessOf(channels: Float32Array[]): number {
  const powers = powersOf(channels);
  const windows: number[] = [];
  for (let start = 0; start + WINDOW_SAMPLES <= powers.length; start += WINDOW_SAMPLES / 4) {
    windows.push(meanOf(powers.subarray(start, start + WINDOW_SAMPLES)));
  }
  const sounding = windows.filter((power) => loudnessOfPower(power) > SILENCE_GATE_LUFS);
  if (sounding.length === 0) {
    return -Infinity;
  }
  const gate = LULL_GATE_SHARE * meanOf(sounding);
  return loudnessOfPower(meanOf(sounding.filter((power) => power > gate)));
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) {
    peak = Math.max(peak, Math.abs(samples[index]));
  }
  return peak;
}

export function levelsOf(channels: Float32Array[]): Levels {
  return {
    peak: 20 * Math.log10(Math.max(...channels.map(peakOf))),
    loudness: loudnessOf(channels),
    smallSpeakerLoudness: loudnessOf(channels.map((samples) => filtered(samples, SMALL_SPEAKER))),
  };
}
