import { type Point, pointAt } from '../../../core/geometry';
import { between, type Random } from '../../../core/random';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time';
import { VESSELS } from '../../sim/vessels';
import { WEAPONS } from '../../sim/weapons';
import { isAtPeriscopeDepth } from '../../sim/boat/condition';
import type { FoamPatch } from './foam';

interface Fleck extends Point {
  /** Metres a second. */
  east: number;
  south: number;
  /** At birth and at death. */
  radius: readonly [number, number];
  strength: number;
  bornAt: number;
  seconds: number;
}

const MOST_FLECKS = 2600;
const SHIP_WAKE = { gapTicks: ticksIn(0.27), leastSpeed: 1.5, fullSpeed: 5, seconds: 14 };
const RING_FLECKS = 56;

/** The foam that things leave on the water. */
export class Wakes {
  readonly #random: Random;
  #flecks: Fleck[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  follow(state: State, now: number): void {
    for (const ship of state.ships) {
      if (ship.speed > SHIP_WAKE.leastSpeed && (state.tick + ship.id) % SHIP_WAKE.gapTicks === 0) {
        const { lengthMetres, beamMetres } = VESSELS[ship.vessel];
        const strength = Math.min(1, ship.speed / SHIP_WAKE.fullSpeed);
        const radius = [beamMetres * 0.5 + 2, beamMetres * 0.5 + 8] as const;
        this.#add(pointAt(ship, ship.heading, -lengthMetres * 0.45), now, {
          radius,
          strength: 0.6 * strength,
          seconds: SHIP_WAKE.seconds,
        });
        this.#add(pointAt(ship, ship.heading, lengthMetres * 0.4), now, {
          radius: [2.5, beamMetres * 0.9],
          strength: 0.6 * strength,
          seconds: 3.5,
        });
      }
    }
    const running = state.shots.filter((shot) => WEAPONS[shot.weapon].medium === 'water');
    for (const torpedo of [...running, ...state.enemyTorpedoes]) {
      // Wider further out, or the track would be lost long before it reaches its target.
      const width = Math.min(2.2, 0.7 + torpedo.travelled / 260);
      this.#add(torpedo, now, { radius: [width, width * 1.7], strength: 0.8, seconds: 5 });
    }
    const { boat } = state;
    if (isAtPeriscopeDepth(boat) && Math.abs(boat.speed) > 1 && state.tick % 4 === 0) {
      const strength = Math.min(0.7, 0.15 + Math.abs(boat.speed) / 24);
      this.#add(boat, now, { radius: [1.4, 5], strength, seconds: 12 });
    }
    this.#flecks = this.#flecks
      .filter((fleck) => now < fleck.bornAt + fleck.seconds)
      .slice(-MOST_FLECKS);
  }

  /** A patch of foam, and a ring that spreads from it. */
  ring(centre: Point, radiusMetres: number, now: number): void {
    const seconds = 3.5 + radiusMetres / 6;
    this.#add(centre, now, {
      radius: [radiusMetres * 0.2, radiusMetres * 0.3],
      strength: 1.2,
      seconds,
    });
    for (let index = 0; index < RING_FLECKS; index++) {
      const velocity = pointAt({ x: 0, y: 0 }, (index * 360) / RING_FLECKS, radiusMetres / seconds);
      const radius = [radiusMetres * 0.07, radiusMetres * 0.15] as const;
      this.#add(centre, now, {
        radius,
        strength: 1.3,
        seconds,
        east: velocity.x,
        south: velocity.y,
      });
    }
  }

  #add(
    { x, y }: Point,
    now: number,
    fleck: Pick<Fleck, 'radius' | 'strength' | 'seconds'> & Partial<Fleck>,
  ): void {
    const random = this.#random;
    this.#flecks.push({
      x,
      y,
      east: between(random, -0.2, 0.2),
      south: between(random, -0.2, 0.2),
      bornAt: now,
      ...fleck,
      // Uneven lives leave a trail with a ragged end.
      seconds: fleck.seconds * between(random, 0.75, 1.1),
    });
  }

  *patchesAt(now: number): Iterable<FoamPatch> {
    for (const { x, y, east, south, radius, strength, bornAt, seconds } of this.#flecks) {
      const age = now - bornAt;
      if (age >= 0 && age < seconds) {
        yield {
          x: x + east * age,
          y: y + south * age,
          radiusMetres: radius[0] + ((radius[1] - radius[0]) * age) / seconds,
          strength: strength * (1 - age / seconds),
        };
      }
    }
  }
}
