import { createHiss } from './noise';
import { gainOf } from './recipe';

const ROOM_SECONDS = 1.3;
const ROOM_DELAY_SECONDS = 0.015;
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

const roomResponses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Noise that dies away and grows duller, different in each ear. */
function createRoomResponse(context: BaseAudioContext): AudioBuffer {
  const length = Math.floor(ROOM_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  const random = createHiss(1862);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let value = 0;
    let strength = 1;
    const fade = gainOf(-50 / length);
    for (let index = Math.floor(ROOM_DELAY_SECONDS * context.sampleRate); index < length; index++) {
      value += (random() - value) * (0.5 - (0.4 * index) / length);
      strength *= fade;
      samples[index] = value * strength;
    }
  }
  return buffer;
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
  const response = roomResponses.get(context) ?? createRoomResponse(context);
  roomResponses.set(context, response);
  reverberation.buffer = response;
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
