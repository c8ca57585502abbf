import { noiseBuffer } from './buffers';
import { createGain } from './mixer';
import type { Filter, Timbre, Wave } from './recipe';

interface Controls {
  sources: AudioScheduledSourceNode[];
  /** A tone's frequency. */
  pitch: AudioParam | null;
  cutoff: AudioParam | null;
  /** In cents: moving them all plays the layer faster or slower. */
  detunes: AudioParam[];
}

/** A layer's nodes, wired together but not started. */
export interface Chain extends Controls {
  output: AudioNode;
}

function addOscillator(
  context: BaseAudioContext,
  chain: Controls,
  wave: Wave,
  hertz: number,
): OscillatorNode {
  const oscillator = context.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.value = hertz;
  oscillator.detune.automationRate = 'k-rate';
  chain.sources.push(oscillator);
  chain.detunes.push(oscillator.detune);
  return oscillator;
}

function addSource(context: BaseAudioContext, chain: Controls, timbre: Timbre): AudioNode {
  if ('noise' in timbre) {
    const source = context.createBufferSource();
    source.buffer = noiseBuffer(context, timbre.noise);
    source.loop = true;
    source.playbackRate.value = timbre.speed ?? 1;
    chain.sources.push(source);
    chain.detunes.push(source.detune);
    return source;
  }
  const tone = addOscillator(context, chain, timbre.wave, timbre.hertz);
  chain.pitch = tone.frequency;
  if (timbre.vibrato) {
    const wobble = addOscillator(context, chain, 'sine', timbre.vibrato.hertz);
    wobble.connect(createGain(context, timbre.vibrato.cents)).connect(tone.detune);
  }
  return tone;
}

export function createFilter(context: BaseAudioContext, filter: Filter): BiquadFilterNode {
  const node = context.createBiquadFilter();
  node.type = filter.type;
  // A headset may run at 16 kHz, below some of the recipes' frequencies.
  node.frequency.value = Math.min(filter.hertz, context.sampleRate / 2);
  node.Q.value = filter.resonance ?? (filter.type === 'bandpass' ? 1 : 0);
  // Otherwise a sweep works out new coefficients for every sample.
  node.frequency.automationRate = 'k-rate';
  node.detune.automationRate = 'k-rate';
  return node;
}

export function createChain(context: BaseAudioContext, timbre: Timbre): Chain {
  const chain: Controls = { sources: [], pitch: null, cutoff: null, detunes: [] };
  let output = addSource(context, chain, timbre);
  if (timbre.tremolo) {
    const { hertz, depth, isPercussive } = timbre.tremolo;
    const swell = createGain(context, 1 - depth / 2);
    const beat = addOscillator(context, chain, isPercussive ? 'sawtooth' : 'sine', hertz);
    // Upside down, a sawtooth is a blow that dies away.
    beat.connect(createGain(context, -depth / 2)).connect(swell.gain);
    output = output.connect(swell);
  }
  if (timbre.filter) {
    const filter = createFilter(context, timbre.filter);
    chain.cutoff = filter.frequency;
    chain.detunes.push(filter.detune);
    output = output.connect(filter);
  }
  return { ...chain, output };
}

export function startChain(chain: Chain, time: number): void {
  for (const source of chain.sources) {
    if (isNoise(source)) {
      // Layers that read the same noise from the same place would colour each other.
      source.start(time, Math.random() * (source.buffer?.duration ?? 0));
    } else {
      source.start(time);
    }
  }
}

export function stopChain(chain: Chain, time: number): void {
  for (const source of chain.sources) {
    source.stop(time);
  }
}

function isNoise(source: AudioScheduledSourceNode): source is AudioBufferSourceNode {
  return 'buffer' in source;
}
