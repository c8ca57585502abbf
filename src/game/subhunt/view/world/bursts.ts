// Every flash, splash and cloud, as sprays of particles. A pair is a range to draw from.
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
function flash(metres: number, heightMetres: number): Spray {
  const seconds = 0.35 + metres / 120;
  return {
    kind: 'flash',
    count: 1,
    heightMetres,
    size: [metres * 0.7, metres],
    seconds: [seconds, seconds],
  };
}

function spatter(kind: ParticleKind): Spray[] {
  return [
    {
      kind,
      count: 12,
      radiusMetres: 4,
      heightMetres: 6,
      delaySeconds: [0, 0.3],
      outward: 26,
      upward: [6, 22],
      size: [5, 15],
      seconds: [2, 3.2],
    },
  ];
}

export const BURSTS = {
  waterColumn: [
    {
      kind: 'plume',
      count: 2,
      radiusMetres: 3,
      delaySeconds: [0, 0.12],
      size: [19, 68],
      seconds: [3.6, 4.4],
    },
    {
      kind: 'plume',
      count: 4,
      radiusMetres: 8,
      delaySeconds: [0, 0.25],
      outward: 9,
      size: [15, 36],
      seconds: [2.4, 3.4],
      opacity: 0.9,
    },
    {
      kind: 'spray',
      count: 16,
      radiusMetres: 3,
      delaySeconds: [0, 0.3],
      outward: 9,
      upward: [20, 39],
      size: [4, 17],
      seconds: [4, 5.6],
      opacity: 0.75,
    },
    {
      kind: 'spray',
      count: 12,
      radiusMetres: 6,
      heightMetres: 1,
      outward: 34,
      upward: [5, 14],
      size: [5, 15],
      seconds: [1.6, 2.4],
      opacity: 0.8,
    },
    {
      kind: 'mist',
      count: 4,
      radiusMetres: 9,
      delaySeconds: [1.6, 2.4],
      outward: 18,
      upward: [0.5, 1.5],
      size: [8, 28],
      seconds: [2.5, 3.5],
      opacity: 0.4,
    },
  ],
  warhead: [flash(44, 2)],
  splash: [
    {
      kind: 'plume',
      count: 2,
      radiusMetres: 0.8,
      delaySeconds: [0, 0.1],
      size: [4.4, 16],
      seconds: [1.8, 2.4],
      opacity: 0.9,
    },
    {
      kind: 'spray',
      count: 6,
      radiusMetres: 0.7,
      delaySeconds: [0, 0.15],
      outward: 2.5,
      upward: [10, 19],
      size: [1.2, 4.2],
      seconds: [2.2, 2.9],
      opacity: 0.7,
    },
    {
      kind: 'spray',
      count: 6,
      radiusMetres: 1.5,
      outward: 7,
      upward: [3, 6],
      size: [1.5, 4],
      seconds: [0.9, 1.2],
      opacity: 0.75,
    },
  ],
  plop: [{ kind: 'plume', count: 1, size: [2.4, 6], seconds: [0.9, 1.3], opacity: 0.85 }],
  /** Something large breaks the surface, either way. */
  breach: [
    {
      kind: 'plume',
      count: 7,
      radiusMetres: 15,
      delaySeconds: [0, 0.6],
      outward: 6,
      size: [11, 17],
      seconds: [1.5, 2.3],
      opacity: 0.8,
    },
    {
      kind: 'spray',
      count: 16,
      radiusMetres: 13,
      delaySeconds: [0, 0.8],
      outward: 14,
      upward: [6, 18],
      size: [3, 10],
      seconds: [1.6, 2.6],
      opacity: 0.75,
    },
  ],
  blow: [
    {
      kind: 'plume',
      count: 1,
      heightMetres: 2,
      size: [3.6, 13],
      seconds: [1.5, 1.7],
      opacity: 0.7,
    },
    {
      kind: 'mist',
      count: 4,
      heightMetres: 9,
      delaySeconds: [0.15, 0.5],
      outward: 3,
      upward: [0.5, 2],
      size: [2, 9],
      seconds: [2, 3],
      opacity: 0.45,
    },
  ],
  fireball: [
    flash(80, 8),
    {
      kind: 'smoke',
      count: 5,
      radiusMetres: 6,
      delaySeconds: [0.6, 1.3],
      heightMetres: 17,
      outward: 8,
      upward: [5, 10],
      size: [15, 36],
      seconds: [4, 6],
      opacity: 0.9,
    },
    {
      kind: 'fireball',
      count: 11,
      radiusMetres: 4,
      delaySeconds: [0, 0.25],
      heightMetres: 5,
      outward: 20,
      upward: [2, 15],
      size: [5, 23],
      seconds: [1.3, 2.3],
    },
    {
      kind: 'spark',
      count: 22,
      radiusMetres: 2,
      heightMetres: 5,
      outward: 42,
      upward: [6, 40],
      size: [0.4, 0.2],
      seconds: [0.8, 2],
    },
  ],
  wreckage: [
    {
      kind: 'debris',
      count: 14,
      radiusMetres: 3,
      heightMetres: 4,
      outward: 20,
      upward: [10, 28],
      size: [0.6, 0.6],
      seconds: [5, 6],
    },
    {
      kind: 'debris',
      count: 3,
      radiusMetres: 3,
      heightMetres: 5,
      outward: 28,
      upward: [19, 31],
      size: [1.1, 1.1],
      seconds: [6, 7],
      hasTrail: true,
    },
  ],
  /** The last blast of a doomed ship: a ball of fire on a stalk. */
  magazine: [
    flash(130, 18),
    {
      kind: 'fireball',
      count: 7,
      radiusMetres: 2,
      delaySeconds: [0, 0.5],
      heightMetres: 6,
      outward: 4,
      upward: [5, 15],
      size: [8, 19],
      seconds: [2, 2.8],
    },
    {
      kind: 'fireball',
      count: 8,
      radiusMetres: 4,
      delaySeconds: [0, 0.15],
      heightMetres: 14,
      outward: 20,
      upward: [14, 19],
      size: [10, 33],
      seconds: [2.6, 3.4],
    },
    {
      kind: 'smoke',
      count: 4,
      radiusMetres: 12,
      delaySeconds: [1.7, 2.1],
      heightMetres: 48,
      outward: 8,
      upward: [5, 9],
      size: [28, 48],
      seconds: [4, 6],
      opacity: 0.85,
    },
    {
      kind: 'spark',
      count: 30,
      radiusMetres: 3,
      heightMetres: 8,
      outward: 40,
      upward: [20, 52],
      size: [0.45, 0.25],
      seconds: [1.6, 3.2],
    },
  ],
  muzzle: [
    flash(26, 0),
    {
      kind: 'fireball',
      count: 3,
      radiusMetres: 1,
      outward: 12,
      upward: [1, 3],
      size: [3, 8],
      seconds: [0.35, 0.5],
    },
    {
      kind: 'mist',
      count: 4,
      radiusMetres: 2,
      delaySeconds: [0.08, 0.2],
      outward: 9,
      upward: [0.6, 2],
      size: [4, 14],
      seconds: [2, 3.4],
      opacity: 0.7,
    },
  ],
  flames: [
    {
      kind: 'flame',
      count: 4,
      radiusMetres: 6,
      delaySeconds: [0, 0.3],
      upward: [0, 3],
      size: [7.5, 5.5],
      seconds: [0.5, 0.9],
    },
    {
      kind: 'fireball',
      count: 2,
      radiusMetres: 3,
      delaySeconds: [0, 0.3],
      heightMetres: 3,
      outward: 3,
      upward: [6, 10],
      size: [3, 10],
      seconds: [0.9, 1.3],
    },
    {
      kind: 'spark',
      count: 1,
      radiusMetres: 3,
      heightMetres: 6,
      outward: 5,
      upward: [10, 18],
      size: [0.22, 0.12],
      seconds: [0.8, 1.4],
    },
  ],
  pall: [
    {
      kind: 'smoke',
      count: 1,
      radiusMetres: 3,
      heightMetres: 8,
      outward: 8,
      upward: [5, 9],
      size: [7, 30],
      seconds: [4.5, 7],
      opacity: 0.62,
    },
  ],
  burningWing: [
    {
      kind: 'fireball',
      count: 1,
      radiusMetres: 1.5,
      outward: 2,
      upward: [0, 2],
      size: [4, 9],
      seconds: [0.6, 0.9],
    },
    {
      kind: 'smoke',
      count: 1,
      radiusMetres: 1,
      delaySeconds: [0.3, 0.4],
      upward: [0.5, 1.5],
      size: [5, 15],
      seconds: [2.5, 3.5],
      opacity: 0.7,
    },
  ],
  boil: [
    {
      kind: 'spray',
      count: 4,
      radiusMetres: 6,
      delaySeconds: [0, 0.3],
      outward: 3,
      upward: [3, 9],
      size: [3, 8],
      seconds: [0.8, 1.4],
      opacity: 0.65,
    },
  ],
  steam: [
    {
      kind: 'mist',
      count: 1,
      radiusMetres: 5,
      outward: 3,
      upward: [3, 6],
      size: [5, 19],
      seconds: [2, 3],
      opacity: 0.5,
    },
  ],
  exhaust: [
    {
      kind: 'mist',
      count: 1,
      radiusMetres: 0.2,
      outward: 1,
      upward: [0.1, 0.6],
      size: [0.5, 2.4],
      seconds: [1, 1.7],
      opacity: 0.34,
    },
  ],
  flare: [
    {
      kind: 'flame',
      count: 3,
      radiusMetres: 0.6,
      delaySeconds: [0, 0.3],
      upward: [2, 6],
      size: [6, 4],
      seconds: [0.6, 0.9],
    },
    {
      kind: 'smoke',
      count: 1,
      heightMetres: 11,
      upward: [3, 5],
      size: [3, 12],
      seconds: [2.5, 3.5],
      opacity: 0.3,
    },
  ],
  fumes: [
    {
      kind: 'fume',
      count: 1,
      radiusMetres: 26,
      heightMetres: 6,
      upward: [2, 5],
      size: [8, 24],
      seconds: [3, 4.5],
      opacity: 0.2,
    },
  ],
  discharge: [{ kind: 'charge', count: 1, size: [40, 95], seconds: [0.6, 0.6] }],
  ichor: spatter('ichor'),
  ink: spatter('ink'),
  dribble: [
    {
      kind: 'ichor',
      count: 1,
      radiusMetres: 0.6,
      outward: 2,
      upward: [0, 2],
      size: [3, 1.4],
      seconds: [0.5, 0.8],
      opacity: 0.8,
    },
  ],
} satisfies Record<string, Spray[]>;

export type BurstName = keyof typeof BURSTS;
