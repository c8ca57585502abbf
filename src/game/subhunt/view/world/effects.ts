import { type Point, pointAt, seenFrom } from '../../../core/geometry';
import { between, createRandom } from '../../../core/random';
import { lineOfSight } from '../../sim/boat/condition';
import type { GameEvent } from '../../sim/events';
import type { Ship, State } from '../../sim/state';
import { TICKS_PER_SECOND, ticksIn } from '../../sim/time';
import { VESSELS } from '../../sim/vessels';
import { WEAPONS } from '../../sim/weapons';
import { type BurstName, BURSTS, type Spray } from './bursts';
import type { Particle } from './particles';
import { Wakes } from './wakes';

const MOST_PARTICLES = 900;
const EMBER_TICKS = ticksIn(0.3);
/** Fires go out this long before a wreck is gone. */
const DOUSED_TICKS = ticksIn(2);
const RUIN_BURN_SECONDS = 25;
const GUN_SCALE = { light: 0.7, medium: 1, heavy: 1.7 };

/** Turns what happens into particles and foam. It has its own random stream, and only reads the state. */
export class Effects {
  readonly #random = createRandom(1997);
  readonly wakes = new Wakes(this.#random);
  particles: Particle[] = [];
  /** Depth charges that have gone off, for the view under water. */
  deepBlasts: (Point & { depth: number; bornAt: number })[] = [];
  /** For each ship, where it burns, in metres ahead of its middle. */
  readonly #fires = new Map<number, number[]>();
  #ruins: (Point & { burnsUntil: number })[] = [];
  #now = 0;

  /** Call it once a tick. */
  follow(state: State, events: readonly GameEvent[]): void {
    const now = state.tick / TICKS_PER_SECOND;
    this.#now = now;
    for (const event of events) {
      this.#show(state, event);
    }
    this.wakes.follow(state, now);
    this.#trailMissiles(state);
    if (state.tick % EMBER_TICKS === 0) {
      state.ships.forEach((ship) => this.#smoulder(ship));
      this.#ruins.forEach((ruin) => this.#burst('flames', ruin));
    }
    this.#ruins = this.#ruins.filter((ruin) => now < ruin.burnsUntil);
    this.deepBlasts = this.deepBlasts.filter((blast) => now < blast.bornAt + 3);
    this.particles = this.particles
      .filter((each) => now < each.bornAt + each.seconds)
      .slice(-MOST_PARTICLES);
  }

  #show(state: State, event: GameEvent): void {
    switch (event.type) {
      case 'blast':
        this.#burst(
          event.blast === 'missile' ? 'fireball' : 'waterColumn',
          event.at,
          event.blast === 'missile' ? 0.6 : 1,
        );
        this.wakes.ring(event.at, 36, this.#now);
        if (event.blast === 'depthCharge') {
          this.deepBlasts.push({ ...event.at, depth: event.depth, bornAt: this.#now });
        }
        break;
      case 'vesselHit':
        this.#ignite(state, event);
        break;
      case 'vesselSunk':
        this.wakes.ring(event.at, 25 + VESSELS[event.vessel].lengthMetres * 0.35, this.#now);
        this.#burst('splash', event.at, 1.3);
        break;
      case 'buildingHit':
        this.#burst('fireball', event.at, event.isFatal ? 1.3 : 0.7);
        this.#ruins.push({ ...event.at, burnsUntil: this.#now + RUIN_BURN_SECONDS });
        break;
      case 'gunFired':
        this.#burst('muzzle', event.at, GUN_SCALE[event.calibre]);
        break;
      case 'shellSplash':
        this.#burst('splash', event.at, GUN_SCALE[event.calibre]);
        this.wakes.ring(event.at, 9 * GUN_SCALE[event.calibre], this.#now);
        break;
      case 'depthChargeDropped':
        this.#burst('splash', event.at, 0.5);
        break;
      case 'boatHit':
        if (event.harm === 'shell') {
          this.#burst(
            'fireball',
            pointAt(state.boat, lineOfSight(state) + between(this.#random, -14, 14), 45),
            0.2,
          );
        }
        break;
      default:
    }
  }

  #ignite(state: State, event: Extract<GameEvent, { type: 'vesselHit' }>): void {
    const ship = state.ships.find(({ id }) => id === event.id);
    if (!ship) {
      return;
    }
    const { lengthMetres } = VESSELS[ship.vessel];
    const reach = lengthMetres * 0.35;
    const station = Math.min(reach, Math.max(-reach, seenFrom(ship, event.at).ahead));
    const fires = [...(this.#fires.get(ship.id) ?? []), station];
    this.#burst('fireball', event.at, 0.8);
    if (event.isFatal) {
      // The magazines go up one after another.
      for (let blast = 1; blast <= 1 + lengthMetres / 50; blast++) {
        const ahead = between(this.#random, -reach, reach);
        this.#burst(
          'fireball',
          pointAt(ship, ship.heading, ahead),
          0.7 + lengthMetres / 200,
          blast * 0.45,
        );
      }
    }
    this.#fires.set(ship.id, fires.slice(-3));
  }

  #smoulder(ship: Ship): void {
    const { lengthMetres } = VESSELS[ship.vessel];
    const scale = 0.55 + lengthMetres / 180;
    const isUnder =
      ship.state === 'sinking' && this.#now * TICKS_PER_SECOND > ship.endsAt - DOUSED_TICKS;
    for (const ahead of isUnder ? [] : (this.#fires.get(ship.id) ?? [])) {
      this.#burst('flames', pointAt(ship, ship.heading, ahead), scale);
    }
    if (ship.state === 'sinking') {
      this.#burst(
        'boil',
        pointAt(ship, ship.heading, lengthMetres * between(this.#random, -0.4, 0.4)),
        scale,
      );
    }
  }

  #trailMissiles({ shots, launcher }: State): void {
    for (const shot of shots) {
      const isRidden = launcher.isWatching && shot.id === launcher.wiredId;
      if (WEAPONS[shot.weapon].medium === 'air' && !isRidden) {
        const at = { x: shot.x, y: shot.y, z: shot.altitude };
        this.#burst('exhaust', at);
        this.#burst('rocket', at);
      }
    }
  }

  #burst(name: BurstName, at: Point & { z?: number }, scale = 1, delaySeconds = 0): void {
    const random = this.#random;
    const sprays: readonly Spray[] = BURSTS[name];
    // Heights go with the square of a speed, so speeds and times take the root of the scale.
    const pace = Math.sqrt(scale);
    for (const spray of sprays) {
      for (let index = 0; index < spray.count; index++) {
        const bearing = between(random, 0, 360);
        const velocity = pointAt(
          { x: 0, y: 0 },
          bearing,
          between(random, 0, spray.outward) * scale,
        );
        this.particles.push({
          kind: spray.kind,
          ...pointAt(at, bearing, between(random, 0, spray.radiusMetres) * scale),
          z: (at.z ?? 0) + (spray.heightMetres ?? 0) * scale,
          east: velocity.x,
          south: velocity.y,
          up: between(random, ...spray.upward) * pace,
          size: [spray.size[0] * scale, spray.size[1] * scale],
          bornAt:
            this.#now +
            delaySeconds +
            between(random, ...(spray.delaySeconds ?? ([0, 0] as const))),
          seconds: between(random, ...spray.seconds) * pace,
          opacity: spray.opacity,
          variant: Math.floor(between(random, 0, 16)),
        });
      }
    }
  }
}
