import { createGain, type Mixer } from './mixer';
import {
  attackSecondsOf,
  endSecondsOf,
  gainOf,
  strikeSecondsOf,
  type Layer,
  type Placement,
  type Recipe,
} from './recipe';
import { createChain, createFilter, startChain, stopChain, type Chain } from './timbre';

/** Time constants to come within 5% of a goal, and to fall by 60 dB. */
const ATTACK_CONSTANTS = 3;
const DECAY_CONSTANTS = 6.9;
const CUT_SECONDS = 0.05;
/** The soft clipper's curve spans inputs up to this size. */
const CLIPPER_RANGE = 4;
const CLIPPER_CURVE = Float32Array.from({ length: 513 }, (_, index) =>
  Math.tanh((index / 256 - 1) * CLIPPER_RANGE),
);

/** One playing of a recipe. */
export interface Voice {
  cutShort(): void;
}

function sweep(parameter: AudioParam, from: number, to: number, time: number, seconds: number) {
  parameter.setValueAtTime(from, time);
  parameter.exponentialRampToValueAtTime(to, time + seconds);
}

function scheduleSweeps(chain: Chain, layer: Layer, time: number): void {
  // A sweep has to end before the next strike starts it again.
  const seconds = Math.min(strikeSecondsOf(layer), 0.99 * (layer.repeat?.everySeconds ?? Infinity));
  if (chain.pitch && 'wave' in layer && layer.toHertz !== undefined) {
    const glideSeconds = Math.min(seconds, layer.glideSeconds ?? seconds);
    sweep(chain.pitch, layer.hertz, layer.toHertz, time, glideSeconds);
  }
  if (chain.cutoff && layer.filter?.toHertz !== undefined) {
    sweep(chain.cutoff, layer.filter.hertz, layer.filter.toHertz, time, seconds);
  }
}

function playLayer(layer: Layer, output: AudioNode, time: number, cents: number): Chain {
  const chain = createChain(output.context, layer);
  const envelope = createGain(output.context, 0);
  chain.output.connect(envelope).connect(output);
  for (const detune of chain.detunes) {
    detune.value = cents;
  }

  const { count, everySeconds, fade = 1 } = layer.repeat ?? { count: 1, everySeconds: 0 };
  const start = time + (layer.delaySeconds ?? 0);
  const attack = attackSecondsOf(layer);
  for (let strike = 0; strike < count; strike++) {
    const strikeTime = start + strike * everySeconds;
    const releaseTime = strikeTime + attack + (layer.holdSeconds ?? 0);
    const gain = layer.gain * fade ** strike;
    envelope.gain.setTargetAtTime(gain, strikeTime, attack / ATTACK_CONSTANTS);
    envelope.gain.setTargetAtTime(0, releaseTime, layer.decaySeconds / DECAY_CONSTANTS);
    scheduleSweeps(chain, layer, strikeTime);
  }
  startChain(chain, start);
  stopChain(chain, time + endSecondsOf(layer));
  return chain;
}

/** Returns the clipper's input. */
function createClipper(drive: number, output: AudioNode): AudioNode {
  const input = createGain(output.context, drive / CLIPPER_RANGE);
  const clipper = output.context.createWaveShaper();
  clipper.curve = CLIPPER_CURVE;
  input.connect(clipper).connect(output);
  return input;
}

function place(mixer: Mixer, sound: AudioNode, placement: Placement, room: number): void {
  const { context } = mixer;
  const hertz = placement.cutoffHertz;
  const heard =
    hertz === null ? sound : sound.connect(createFilter(context, { type: 'lowpass', hertz }));
  const panner = context.createStereoPanner();
  panner.pan.value = placement.pan;
  heard.connect(panner).connect(mixer.dry);
  if (room > 0) {
    heard.connect(createGain(context, room)).connect(mixer.room);
  }
}

export function startVoice(
  mixer: Mixer,
  recipe: Recipe,
  placement: Placement,
  time: number,
): Voice {
  const { context } = mixer;
  const fader = createGain(context, gainOf(recipe.decibels) * placement.gain);
  place(mixer, fader, placement, recipe.room);
  const input = recipe.drive === undefined ? fader : createClipper(recipe.drive, fader);
  const cents = (2 * Math.random() - 1) * (recipe.varyCents ?? 0);
  const chains = recipe.layers.map((layer) => playLayer(layer, input, time, cents));
  return {
    cutShort() {
      fader.gain.setTargetAtTime(0, context.currentTime, CUT_SECONDS / DECAY_CONSTANTS);
      for (const chain of chains) {
        stopChain(chain, context.currentTime + CUT_SECONDS);
      }
    },
  };
}
