import type { Camera } from 'three';
import { distanceBetween } from '../../../core/geometry';
import type { VoyageEvent } from '../../sim/events';
import type { State } from '../../sim/state';
import type { View } from './view';

/** 1 is the hardest shaking. A blast's falls to a half at `blastMetres`. */
const JOLTS = { harmed: 0.8, hardBump: 0.6, bump: 0.25, aground: 0.3, blastMetres: 140 };
const FADING_SECONDS = 0.5;
const HARDEST_RADIANS = 0.022;
/** The tower nods with the swell by this much. */
const SWAY_RADIANS = 0.005;

function joltOf(event: VoyageEvent, { boats }: State): number {
  if (event.type === 'blast') {
    return 1 / (1 + distanceBetween(boats[0], event.at) / JOLTS.blastMetres);
  }
  if (!('boat' in event) || event.boat !== 0) {
    return 0;
  }
  if (event.type === 'bumped') {
    return event.isHard ? JOLTS.hardBump : JOLTS.bump;
  }
  return event.type === 'harmed' || event.type === 'aground' ? JOLTS[event.type] : 0;
}

export class Shake {
  #strength = 0;

  follow(event: VoyageEvent, state: State): void {
    this.#strength = Math.max(this.#strength, joltOf(event, state));
  }

  apply(camera: Camera, { seconds, comfort, zoom, ...view }: View, elapsed: number): void {
    this.#strength *= Math.exp(-elapsed / FADING_SECONDS);
    if (comfort.isCalm) {
      return;
    }
    const jolt = (HARDEST_RADIANS * this.#strength) / zoom;
    const sway = view.camera === 'tower' ? SWAY_RADIANS / zoom : 0;
    camera.rotateX(jolt * Math.sin(seconds * 47) + 0.5 * sway * Math.sin(seconds * 1.1));
    camera.rotateZ(jolt * Math.sin(seconds * 31) + sway * Math.sin(seconds * 0.8));
  }
}
