// A burst is made of sprays of particles. A pair is a range to draw from.
import type { ParticleKind } from './particles';

type Range = readonly [number, number];

export interface Spray {
  kind: ParticleKind;
  count: number;
  /** Born within this distance of the spot, and within this time. */
  radiusMetres?: number;
  delaySeconds?: Range;
  heightMetres?: number;
  /** Metres a second. */
  outward?: number;
  upward?: Range;
  size: Range;
  seconds: Range;
  opacity?: number;
  /** Each piece draws a line of smoke, and splashes where it falls. */
  hasTrail?: boolean;
}

/** The flash itself is over in a third of its time; its glow on the sea and the sky takes the rest. */
export function flash(metres: number, heightMetres: number): Spray {
  const seconds = 0.35 + metres / 120;
  return {
    kind: 'flash',
    count: 1,
    heightMetres,
    size: [metres * 0.7, metres],
    seconds: [seconds, seconds],
  };
}
