import { type Point, pointAt } from '../../../../core/geometry';
import { between, type Random } from '../../../../core/random';
import type { Ship, State } from '../../../sim/state';
import { ticksIn } from '../../../sim/time';
import { VESSELS } from '../../../sim/vessels';
import { WEAPONS } from '../../../sim/weapons';
import { isAtPeriscopeDepth } from '../../../sim/boat/condition';
import { FITTINGS } from '../sprites/fittings';
import type { FoamPatch, Froth } from './foam';

interface Fleck extends Point {
  /** Metres a second. */
  east: number;
  south: number;
  /** At birth and at death. */
  radius: readonly [number, number];
  strength: number;
  froth: Froth;
  bornAt: number;
  seconds: number;
}

const MOST_FLECKS = 2600;
const SHIP_WAKE = { gapTicks: ticksIn(0.27), leastSpeed: 1.5, fullSpeed: 5, seconds: 14 };
const RING_FLECKS = 44;
const STAIN_FLECKS = 14;
const SWIRL = { gapTicks: ticksIn(0.2), degreesPerTick: 11, seconds: 3 };

/** The foam that things leave on the water. */
export class Wakes {
  readonly #random: Random;
  #flecks: Fleck[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  follow(state: State, now: number): void {
    for (const ship of state.ships) {
      this.#followShip(ship, state.tick + ship.id, now);
    }
    const running = state.shots.filter((shot) => WEAPONS[shot.weapon].medium === 'water');
    for (const torpedo of [...running, ...state.enemyTorpedoes]) {
      // Wider further out, or the track would be lost long before it reaches its target.
      const width = Math.min(2.2, 0.9 + torpedo.travelled / 240);
      this.#add(torpedo, now, { radius: [width, width * 1.7], strength: 1.5, seconds: 5 });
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

  #followShip(ship: Ship, tick: number, now: number): void {
    const { kind, lengthMetres, beamMetres } = VESSELS[ship.vessel];
    const oozeMetres = FITTINGS[ship.vessel]?.oozeMetres;
    if (ship.altitude > 0) {
      return;
    }
    if (ship.altitude < 0 || ship.state === 'sinking' || kind === 'fixture') {
      if (tick % SWIRL.gapTicks === 0) {
        this.#swirl(ship, tick * SWIRL.degreesPerTick, now);
      }
    } else if (ship.speed > SHIP_WAKE.leastSpeed && tick % SHIP_WAKE.gapTicks === 0) {
      const strength = 0.6 * Math.min(1, ship.speed / SHIP_WAKE.fullSpeed);
      const half = Math.min(beamMetres, lengthMetres / 3) / 2;
      const seconds = kind === 'ship' ? SHIP_WAKE.seconds : SHIP_WAKE.seconds / 3;
      const stern = pointAt(ship, ship.heading, -lengthMetres * 0.45);
      this.#add(stern, now, { radius: [half + 2, half + 8], strength, seconds });
      const bow = pointAt(ship, ship.heading, lengthMetres * 0.4);
      this.#add(bow, now, { radius: [2.5, 1.8 * half], strength, seconds: 3.5 });
    }
    if (oozeMetres && tick % SWIRL.gapTicks === 0) {
      const at = pointAt(
        ship,
        between(this.#random, 0, 360),
        between(this.#random, 0.3, 1) * oozeMetres,
      );
      this.#add(at, now, {
        radius: [0.25 * oozeMetres, 0.4 * oozeMetres],
        strength: 0.7,
        seconds: 8,
        froth: 'ooze',
      });
    }
  }

  /** Two arms of foam that turn round what lies under the surface, or stands in it. */
  #swirl(ship: Ship, bearing: number, now: number): void {
    const metres = 2 + VESSELS[ship.vessel].lengthMetres / 4;
    for (const arm of [bearing, bearing + 180]) {
      const velocity = pointAt({ x: 0, y: 0 }, arm + 60, metres / SWIRL.seconds);
      this.#add(pointAt(ship, arm, metres * 0.7), now, {
        radius: [metres * 0.3, metres * 0.5],
        strength: 0.8,
        seconds: SWIRL.seconds,
        east: velocity.x,
        south: velocity.y,
      });
    }
  }

  /** A slick that spreads and thins. */
  stain(
    centre: Point,
    now: number,
    { froth, radiusMetres, seconds }: { froth: Froth; radiusMetres: number; seconds: number },
  ): void {
    for (let index = 0; index < STAIN_FLECKS; index++) {
      const at = pointAt(centre, index * 137.5, radiusMetres * Math.sqrt(index / STAIN_FLECKS));
      this.#add(at, now, {
        radius: [radiusMetres * 0.3, radiusMetres * 0.6],
        strength: 0.9,
        seconds,
        froth,
      });
    }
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
      const speed = (radiusMetres / seconds) * between(this.#random, 0.7, 1.15);
      const velocity = pointAt({ x: 0, y: 0 }, (index * 360) / RING_FLECKS, speed);
      const size = radiusMetres * between(this.#random, 0.6, 1.2);
      this.#add(pointAt(centre, (index * 360) / RING_FLECKS, 0.15 * radiusMetres), now, {
        radius: [size * 0.07, size * 0.15],
        strength: 0.85,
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
      froth: 'white',
      bornAt: now,
      ...fleck,
      // Uneven lives leave a trail with a ragged end.
      seconds: fleck.seconds * between(random, 0.75, 1.1),
    });
  }

  *patchesAt(now: number): Iterable<FoamPatch> {
    for (const { x, y, east, south, radius, strength, froth, bornAt, seconds } of this.#flecks) {
      const age = now - bornAt;
      if (age >= 0 && age < seconds) {
        yield {
          x: x + east * age,
          y: y + south * age,
          radiusMetres: radius[0] + ((radius[1] - radius[0]) * age) / seconds,
          strength: strength * (1 - age / seconds),
          froth,
        };
      }
    }
  }
}
