// Shot in flight, each with a trail that shows where it came from.
import { Group, type Vector3 } from 'three';
import { distanceBetween } from '../../../../core/geometry';
import type { Shot } from '../../../sim/state';
import { shown } from '../air/light';
import { type Part, type Stage, vectorOf } from '../frame';

const COLOUR = shown(0xffb868);
/** However far a trail is, it spans this much across. */
const LEAST_RADIANS: Record<Shot['kind'], number> = { cannon: 0.006, musket: 0.003 };
const TRAIL_SHARE = 0.14;
const MUZZLE_METRES = 2;
/** The top of the arc, as a share of the range. */
const ARC_SHARE = 0.035;

function placeOf({ from, to }: Shot, share: number, tide: number): Vector3 {
  const place = vectorOf(from, tide + MUZZLE_METRES).lerp(vectorOf(to, tide), share);
  place.y += 4 * share * (1 - share) * ARC_SHARE * distanceBetween(from, to);
  return place;
}

export function createShots({ state, sprites }: Stage): Part {
  return {
    root: new Group(),
    update({ view, eye, isUnder }) {
      if (isUnder) {
        return;
      }
      for (const shot of state.shots) {
        const flown =
          (state.tick + view.blend - shot.firedTick) / (shot.landsTick - shot.firedTick + 1);
        const [head, tail] = [flown, Math.max(0, flown - TRAIL_SHARE)].map((share) =>
          placeOf(shot, share, state.tideMetres),
        );
        const radius = (eye.distanceTo(head) * LEAST_RADIANS[shot.kind]) / view.zoom;
        sprites.streak(tail, head, { radius, colour: COLOUR, opacity: 1.2 });
        sprites.add(head, { radius: 2 * radius, colour: COLOUR, opacity: 2 });
      }
    },
  };
}
