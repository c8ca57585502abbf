// Makes the noises and the room away from the main thread, where they would cost frames.
import { createNoise, type Samples } from './noise';
import { NOISES, type Noise } from './recipe';
import { createRoom } from './room';

/** A room must have the device's sample rate, which is not known before the first gesture. */
const USUAL_RATES = [48_000, 44_100];

/** A noise by its name, or the room by its sample rate. */
export type BufferId = Noise | number;

export type Delivery = Map<BufferId, Samples[]>;

const delivery: Delivery = new Map();
for (const noise of NOISES) {
  delivery.set(noise, [createNoise(noise)]);
}
for (const rate of USUAL_RATES) {
  delivery.set(rate, createRoom(rate));
}
postMessage(delivery, { transfer: [...delivery.values()].flat().map(({ buffer }) => buffer) });
