import { roomBuffer } from './buffers';
import { gainOf } from './recipe';

const ROOM_GAIN = 2;
const LIMIT_DECIBELS = -5;
/** A compressor node adds 0.6 of what it would take from a full-scale signal; this takes it off. */
const MAKE_UP_DECIBELS = 0.6 * LIMIT_DECIBELS;
const RUMBLE_HERTZ = 28;

/** Where sounds plug in. */
export interface Mixer {
  context: BaseAudioContext;
  dry: AudioNode;
  room: AudioNode;
}

export function createGain(context: BaseAudioContext, gain: number): GainNode {
  const node = context.createGain();
  node.gain.value = gain;
  return node;
}

export function createMixer(context: BaseAudioContext, output: AudioNode): Mixer {
  // What lies below hearing would only use up the limiter's headroom.
  const dry = context.createBiquadFilter();
  dry.type = 'highpass';
  dry.frequency.value = RUMBLE_HERTZ;
  dry.Q.value = -3;
  dry.connect(output);

  const room = createGain(context, ROOM_GAIN);
  const reverberation = context.createConvolver();
  reverberation.buffer = roomBuffer(context);
  room.connect(reverberation).connect(dry);
  return { context, dry, room };
}

/** Returns the limiter's input. */
export function createLimiter(context: BaseAudioContext, output: AudioNode): AudioNode {
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = LIMIT_DECIBELS;
  limiter.knee.value = 0;
  limiter.ratio.value = 20;
  limiter.attack.value = 0.001;
  limiter.release.value = 0.2;
  limiter.connect(createGain(context, gainOf(MAKE_UP_DECIBELS))).connect(output);
  return limiter;
}
