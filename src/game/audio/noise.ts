import type { Noise } from './recipe';

export const NOISE_RATE = 44_100;
const SECONDS = 3;
const ROOT_MEAN_SQUARE = 0.35;
const CRACKS_PER_SECOND = 110;
const BUBBLES_PER_SECOND = 45;

export type Samples = Float32Array<ArrayBuffer>;

type Random = () => number;

/** From -1 to 1, and the same on every run, so that measurements repeat. */
export function createHiss(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

// Plain loops are many times faster than a typed array's `map`.
function addWhite(samples: Float32Array, random: Random): void {
  for (let index = 0; index < samples.length; index++) {
    samples[index] += random();
  }
}

function normalise(samples: Float32Array): void {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] * samples[index];
  }
  const scale = ROOT_MEAN_SQUARE / Math.sqrt(energy / samples.length);
  for (let index = 0; index < samples.length; index++) {
    samples[index] *= scale;
  }
}

/** Adds white noise that falls by 6 dB an octave above `hertz`, at a power that does not vary. */
function addSmoothed(samples: Float32Array, random: Random, hertz: number): void {
  const memory = Math.exp((-2 * Math.PI * hertz) / NOISE_RATE);
  const intake = Math.sqrt(1 - memory * memory);
  const white = new Float32Array(samples.length);
  addWhite(white, random);
  let value = 0;
  // The first lap only settles the filter, so that the end joins the start with no click.
  for (const share of [0, 1]) {
    for (let index = 0; index < samples.length; index++) {
      value = value * memory + white[index] * intake;
      samples[index] += value * share;
    }
  }
}

function addCrack(samples: Float32Array, random: Random): void {
  const start = Math.floor(Math.abs(random()) * samples.length);
  const strength = random() ** 2;
  const length = NOISE_RATE * (0.002 + 0.01 * Math.abs(random()));
  for (let age = 0; age < length; age++) {
    samples[(start + age) % samples.length] += strength * random() * (1 - age / length) ** 2;
  }
}

/** A bubble rings at a pitch set by its size, and the pitch rises as it nears the surface. */
function addBubble(samples: Float32Array, random: Random): void {
  const start = Math.floor(Math.abs(random()) * samples.length);
  const strength = 0.2 + random() ** 2;
  const radiansPerSample = (2 * Math.PI * 620 * 2 ** (1.4 * random())) / NOISE_RATE;
  const length = 220 / radiansPerSample;
  for (let age = 0; age < length; age++) {
    const share = age / length;
    const left = 1 - share;
    const ring = Math.sin(radiansPerSample * age * (1 + 0.35 * share));
    samples[(start + age) % samples.length] += strength * ring * left * left * left;
  }
}

function scatter(add: typeof addCrack, perSecond: number): typeof addCrack {
  return (samples, random) => {
    for (let count = 0; count < perSecond * SECONDS; count++) {
      add(samples, random);
    }
  };
}

const FILLERS: Record<Noise, (samples: Float32Array, random: Random) => void> = {
  white: addWhite,
  pink: (samples, random) => {
    for (const hertz of [90, 700, 5000]) {
      addSmoothed(samples, random, hertz);
    }
  },
  brown: (samples, random) => addSmoothed(samples, random, 110),
  crackle: scatter(addCrack, CRACKS_PER_SECOND),
  bubbles: scatter(addBubble, BUBBLES_PER_SECOND),
};

/** A seamless loop. All kinds have the same power. */
export function createNoise(noise: Noise): Samples {
  const samples = new Float32Array(SECONDS * NOISE_RATE);
  FILLERS[noise](samples, createHiss(1997));
  normalise(samples);
  return samples;
}
