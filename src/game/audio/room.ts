import { createHiss, type Samples } from './noise';
import { gainOf } from './recipe';

const ROOM_SECONDS = 1.3;
const ROOM_DELAY_SECONDS = 0.015;

/** The room's answer to a click: noise that dies away and grows duller, different in each ear. */
export function createRoom(sampleRate: number): Samples[] {
  const length = Math.floor(ROOM_SECONDS * sampleRate);
  const ears = [new Float32Array(length), new Float32Array(length)];
  const random = createHiss(1862);
  const fade = gainOf(-50 / length);
  for (const samples of ears) {
    let value = 0;
    let strength = 1;
    for (let index = Math.floor(ROOM_DELAY_SECONDS * sampleRate); index < length; index++) {
      value += (random() - value) * (0.5 - (0.4 * index) / length);
      strength *= fade;
      samples[index] = value * strength;
    }
  }
  return ears;
}
