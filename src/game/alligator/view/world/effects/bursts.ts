// What is thrown up at once by a blast, a gun or a shot.
import { Vector3 } from 'three';
import type { Shot } from '../../../sim/state';
import { PARTICLES } from './kinds';
import type { Particles } from './particles';

/** How large a musket's smoke and splash are beside a cannon's. */
const CALIBRES: Record<Shot['kind'], number> = { cannon: 1, musket: 0.22 };
/** Metres a second, at the heart of a full charge's column. */
const COLUMN_SPEED = 31;

function repeat(times: number, action: (share: number) => void): void {
  for (let time = 0; time < times; time++) {
    action(time / times);
  }
}

/** `size` is 1 for the boat's charge. */
export function waterColumn(particles: Particles, surface: Vector3, size: number): void {
  const speed = COLUMN_SPEED * Math.sqrt(size);
  repeat(54, (share) => {
    const velocity = particles
      .spread(speed * (0.27 - 0.23 * share))
      .setY(speed * (0.3 + 0.7 * share));
    const start = particles.spread(2.5 * size, 0).add(surface);
    const radius = size * particles.between(1.5, 2.8);
    particles.emit(PARTICLES.spray, start, radius, velocity, particles.between(0, 0.35));
  });
  repeat(14, (share) => {
    const outwards = new Vector3().setFromCylindricalCoords(speed * 0.4, share * 2 * Math.PI, 1.5);
    particles.emit(PARTICLES.mist, surface, 3.5 * size, outwards, particles.between(0.2, 2.5));
  });
  repeat(3, (share) => particles.emit(PARTICLES.foam, surface, 8 * size, undefined, 4 * share));
  particles.emit(PARTICLES.flash, surface.clone().setY(surface.y + 3), 26 * size);
}

export function underwaterBurst(particles: Particles, at: Vector3): void {
  particles.emit(PARTICLES.deepFlash, at, 14);
  repeat(50, () => {
    const radius = particles.between(0.15, 0.6);
    particles.emit(PARTICLES.bubble, at, radius, particles.spread(16, 3), particles.between(0, 1));
  });
  repeat(8, () => particles.emit(PARTICLES.silt, at, 3, particles.spread(9, 1)));
}

export function fireball(particles: Particles, at: Vector3, size: number): void {
  repeat(14, (share) => {
    const velocity = particles.spread(22 * size).setY(particles.between(6, 30) * size);
    particles.emit(
      PARTICLES.fireSmoke,
      at,
      3.5 * size,
      velocity.clone().divideScalar(2),
      0.4 + share,
    );
    particles.emit(PARTICLES.fireball, at, 2.8 * size, velocity, 0.1 + 0.5 * share);
  });
  repeat(50, () => {
    const velocity = particles.spread(22 * size).setY(particles.between(10, 34) * size);
    particles.emit(PARTICLES.spark, at, particles.between(0.4, 0.9), velocity, 0.15);
  });
}

export function discharge(
  particles: Particles,
  kind: Shot['kind'],
  muzzle: Vector3,
  aim: Vector3,
  delay: number,
): void {
  const size = CALIBRES[kind];
  const flashAt = muzzle.clone().addScaledVector(aim, 2.5 * size);
  particles.emit(PARTICLES.flash, flashAt, 9 * size, undefined, delay);
  repeat(4, (share) => {
    const velocity = particles.spread(2 * size).addScaledVector(aim, (6 + 26 * share) * size);
    particles.emit(PARTICLES.powderSmoke, muzzle, 1.4 * size, velocity, delay + 0.05);
  });
}

/** Shot that strikes iron. `damage` is the share of the hull's strength that it took. */
export function ricochet(particles: Particles, at: Vector3, damage: number): void {
  const size = Math.sqrt(damage);
  particles.emit(PARTICLES.flash, at, 4 * size);
  particles.emit(PARTICLES.coalSmoke, at, 0.6 * size);
  repeat(8 + 50 * size, () => {
    const velocity = particles.spread(3 + 8 * size).setY(particles.between(2, 7));
    particles.emit(PARTICLES.spark, at, particles.between(0.05, 0.14), velocity);
  });
}

export function splash(particles: Particles, kind: Shot['kind'], surface: Vector3): void {
  const size = CALIBRES[kind];
  repeat(9, (share) => {
    const velocity = particles.spread(1.1 * size).setY((4 + 11 * share) * Math.sqrt(size));
    particles.emit(PARTICLES.spray, surface, 0.5 * size, velocity);
  });
  particles.emit(PARTICLES.foam, surface, size);
  repeat(8, () => {
    const under = particles.spread(0.4, 1).add(surface);
    particles.emit(PARTICLES.bubble, under.setY(under.y - 1.2), 0.12 * size, new Vector3(0, -3, 0));
  });
}
