// Every flash, splash and cloud, as sprays of particles. A pair is a range to draw from.
import type { Particle } from './particles';

type Range = readonly [number, number];

export interface Spray {
  kind: Particle['kind'];
  count: number;
  /** Born within this distance of the spot, and within this time. */
  radiusMetres: number;
  delaySeconds?: Range;
  heightMetres?: number;
  /** Metres a second. */
  outward: number;
  upward: Range;
  size: Range;
  seconds: Range;
  opacity: number;
}

const flash = (metres: number, heightMetres: number): Spray => ({
  kind: 'glow',
  count: 1,
  radiusMetres: 0,
  heightMetres,
  outward: 0,
  upward: [0, 0],
  size: [metres * 0.7, metres],
  seconds: [0.3, 0.3],
  opacity: 1,
});

export const BURSTS = {
  waterColumn: [
    flash(50, 3),
    {
      kind: 'spray',
      count: 38,
      radiusMetres: 3,
      delaySeconds: [0, 0.3],
      outward: 4,
      upward: [10, 34],
      size: [5, 14],
      seconds: [3.2, 5],
      opacity: 0.85,
    },
    {
      kind: 'spray',
      count: 16,
      radiusMetres: 6,
      heightMetres: 1,
      outward: 16,
      upward: [5, 13],
      size: [4, 13],
      seconds: [1.6, 2.4],
      opacity: 0.75,
    },
  ],
  splash: [
    {
      kind: 'spray',
      count: 16,
      radiusMetres: 0.7,
      delaySeconds: [0, 0.15],
      outward: 1.3,
      upward: [6, 19],
      size: [1.6, 4.6],
      seconds: [2, 2.8],
      opacity: 0.8,
    },
    {
      kind: 'spray',
      count: 6,
      radiusMetres: 1.5,
      outward: 5,
      upward: [3, 6],
      size: [1.5, 4],
      seconds: [0.9, 1.2],
      opacity: 0.7,
    },
  ],
  fireball: [
    flash(75, 8),
    {
      kind: 'smoke',
      count: 10,
      radiusMetres: 5,
      delaySeconds: [0.15, 0.9],
      heightMetres: 8,
      outward: 9,
      upward: [4, 10],
      size: [10, 30],
      seconds: [3.5, 6],
      opacity: 0.85,
    },
    {
      kind: 'fire',
      count: 16,
      radiusMetres: 4,
      delaySeconds: [0, 0.25],
      heightMetres: 5,
      outward: 13,
      upward: [3, 15],
      size: [7, 19],
      seconds: [0.8, 1.6],
      opacity: 1,
    },
    {
      kind: 'debris',
      count: 20,
      radiusMetres: 3,
      heightMetres: 4,
      outward: 19,
      upward: [10, 28],
      size: [0.55, 0.55],
      seconds: [5, 6],
      opacity: 1,
    },
  ],
  muzzle: [
    flash(22, 7),
    {
      kind: 'fire',
      count: 2,
      radiusMetres: 1,
      heightMetres: 7,
      outward: 8,
      upward: [1, 3],
      size: [3, 7],
      seconds: [0.2, 0.3],
      opacity: 1,
    },
    {
      kind: 'gunsmoke',
      count: 4,
      radiusMetres: 2,
      heightMetres: 7,
      outward: 6,
      upward: [0.6, 2],
      size: [4, 15],
      seconds: [2, 3.4],
      opacity: 0.75,
    },
  ],
  flames: [
    {
      kind: 'fire',
      count: 5,
      radiusMetres: 3.5,
      delaySeconds: [0, 0.3],
      heightMetres: 3,
      outward: 1,
      upward: [5, 12],
      size: [6.5, 2],
      seconds: [0.5, 1],
      opacity: 0.95,
    },
    {
      kind: 'smoke',
      count: 1,
      radiusMetres: 2,
      heightMetres: 8,
      outward: 2.5,
      upward: [5, 9],
      size: [6, 26],
      seconds: [4, 6.5],
      opacity: 0.62,
    },
  ],
  boil: [
    {
      kind: 'spray',
      count: 6,
      radiusMetres: 5,
      delaySeconds: [0, 0.3],
      outward: 2,
      upward: [3, 9],
      size: [2.5, 6],
      seconds: [0.8, 1.4],
      opacity: 0.55,
    },
  ],
  exhaust: [
    {
      kind: 'gunsmoke',
      count: 1,
      radiusMetres: 0.2,
      outward: 0.6,
      upward: [0.2, 0.7],
      size: [1.2, 4.5],
      seconds: [1.3, 1.9],
      opacity: 0.55,
    },
  ],
  rocket: [{ ...flash(7, 0), seconds: [0.05, 0.05] }],
} satisfies Record<string, Spray[]>;

export type BurstName = keyof typeof BURSTS;
