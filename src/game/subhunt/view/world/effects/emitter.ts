import { type Point, pointAt } from '../../../../core/geometry';
import { between, type Random } from '../../../../core/random';
import { type BurstName, BURSTS } from './bursts';
import type { Spray } from './spray';
import { GRAVITY, type Particle, type ParticleKind, positionOf, VARIANTS } from './particles';

export interface BurstOptions {
  scale?: number;
  delaySeconds?: number;
  /** Metres a second, for what burns on a moving ship. */
  way?: Point;
}

const MOST_PARTICLES = 1100;
const STILL = { x: 0, y: 0 };
const WIND = { x: 4.6, y: -2 };
const AIRY: ReadonlySet<ParticleKind> = new Set(['smoke', 'mist', 'fume', 'fireball']);
const NONE = [0, 0] as const;
const TRAIL = { puffs: 16, gapSeconds: 0.09, size: [2.2, 5.5], seconds: 1.5 } as const;

/** Turns the recipes of `bursts.ts` into particles, and keeps them while they live. */
export class Emitter {
  readonly #random: Random;
  particles: Particle[] = [];
  #now = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  advanceTo(now: number): void {
    this.#now = now;
    this.particles = this.particles
      .filter((each) => now < each.bornAt + each.seconds)
      .slice(-MOST_PARTICLES);
  }

  burst(name: BurstName, at: Point & { z?: number }, options: BurstOptions = {}): void {
    const sprays: readonly Spray[] = BURSTS[name];
    for (const spray of sprays) {
      for (let index = 0; index < spray.count; index++) {
        const particle = this.#create(spray, at, options);
        this.particles.push(particle);
        if (spray.hasTrail) {
          this.#trail(particle);
        }
      }
    }
  }

  #create(spray: Spray, at: Point & { z?: number }, options: BurstOptions): Particle {
    const random = this.#random;
    const { scale = 1, delaySeconds = 0, way } = options;
    const { kind, radiusMetres = 0, heightMetres = 0, outward = 0, opacity = 1 } = spray;
    // Heights go with the square of a speed, so speeds and times take the root of the scale.
    const pace = Math.sqrt(scale);
    const bearing = between(random, 0, 360);
    const velocity = pointAt(STILL, bearing, between(random, 0.2, 1) * outward * scale);
    const { x, y } = pointAt(at, bearing, between(random, 0, radiusMetres) * scale);
    const size = scale * between(random, 0.72, 1.2);
    return {
      kind,
      x,
      y,
      z: (at.z ?? 0) + heightMetres * scale,
      east: velocity.x,
      south: velocity.y,
      up: between(random, ...(spray.upward ?? NONE)) * pace,
      drift: way ?? (AIRY.has(kind) ? WIND : STILL),
      size: [spray.size[0] * size, spray.size[1] * size],
      bornAt: this.#now + delaySeconds + between(random, ...(spray.delaySeconds ?? NONE)),
      seconds: between(random, ...spray.seconds) * pace,
      opacity,
      variant: Math.floor(between(random, 0, VARIANTS)),
    };
  }

  /** The whole flight is known at birth, so its smoke and its splash are laid out at once. */
  #trail(piece: Particle): void {
    for (let puff = 1; puff <= TRAIL.puffs; puff++) {
      const age = puff * TRAIL.gapSeconds;
      this.particles.push({
        ...piece,
        ...positionOf(piece, age),
        kind: 'fireball',
        east: 0,
        south: 0,
        up: 0.5,
        drift: WIND,
        size: [TRAIL.size[0] * piece.size[0], TRAIL.size[1] * piece.size[0]],
        bornAt: piece.bornAt + age,
        seconds: TRAIL.seconds * (1 - (0.6 * puff) / TRAIL.puffs),
        opacity: 0.85,
        variant: puff,
      });
    }
    const flight = (piece.up + Math.sqrt(piece.up ** 2 + 2 * GRAVITY * piece.z)) / GRAVITY;
    const delaySeconds = piece.bornAt + flight - this.#now;
    this.burst('plop', { ...positionOf(piece, flight), z: 0 }, { delaySeconds, scale: 1.4 });
  }
}
