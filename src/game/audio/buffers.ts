import type { BufferId, Delivery } from './bufferWorker';
import { createNoise, NOISE_RATE, type Samples } from './noise';
import type { Noise } from './recipe';
import { createRoom } from './room';

const buffers = new Map<BufferId, AudioBuffer>();
let delivery: Delivery = new Map();

/** Call early. Whatever the worker has not delivered by its first use is made on the spot. */
export function prepareBuffers(): void {
  try {
    const worker = new Worker(new URL('./bufferWorker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Delivery>) => {
      delivery = data;
      worker.terminate();
    });
  } catch {
    // No workers here: the first sounds will cost a little more.
  }
}

function bufferOf(
  context: BaseAudioContext,
  id: BufferId,
  sampleRate: number,
  create: () => Samples[],
): AudioBuffer {
  const known = buffers.get(id);
  if (known) {
    return known;
  }
  const channels = delivery.get(id) ?? create();
  const buffer = context.createBuffer(channels.length, channels[0].length, sampleRate);
  for (const [channel, samples] of channels.entries()) {
    buffer.getChannelData(channel).set(samples);
  }
  delivery.delete(id);
  buffers.set(id, buffer);
  return buffer;
}

export function noiseBuffer(context: BaseAudioContext, noise: Noise): AudioBuffer {
  return bufferOf(context, noise, NOISE_RATE, () => [createNoise(noise)]);
}

export function roomBuffer(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  return bufferOf(context, sampleRate, sampleRate, () => createRoom(sampleRate));
}
