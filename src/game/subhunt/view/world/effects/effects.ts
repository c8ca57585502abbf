import { distanceBetween, nearestTo, type Point, pointAt } from '../../../../core/geometry';
import { between, createRandom } from '../../../../core/random';
import { lineOfSight } from '../../../sim/boat/condition';
import type { GameEvent } from '../../../sim/events';
import { THROWN } from '../../../sim/projectiles';
import type { Ship, State } from '../../../sim/state';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { type VesselClass, VESSELS } from '../../../sim/vessels';
import { WEAPONS } from '../../../sim/weapons';
import { Emitter } from './emitter';
import { Fires } from './fires';
import { deckOf, FITTINGS, spotOn } from '../sprites/fittings';
import type { Spot } from '../stage';
import { layTrails } from './trails';
import { Wakes } from '../sea/wakes';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const GUN_SCALE = { light: 0.7, medium: 1, heavy: 1.7 };
const SHORE_GUN_METRES = 8;
const DEEP_BLAST_SECONDS = 4;
/** A creature of this length makes a splash of the listed size. */
const BREACH_METRES = 42;
const STAIN_SECONDS = 22;

/** Turns what happens into particles and foam. It has its own random stream, and only reads the state. */
export class Effects {
  readonly #random = createRandom(1997);
  readonly wakes = new Wakes(this.#random);
  readonly emitter = new Emitter(this.#random);
  readonly fires = new Fires(this.emitter, this.#random);
  /** Depth charges that have gone off, for the view under water. */
  deepBlasts: (Point & { depth: number; bornAt: number })[] = [];
  /** As they were a tick ago: a blast does not say how high it was, nor a ship that it has just fallen. */
  #missiles: Spot[] = [];
  #flying = new Set<number>();
  #now = 0;

  /** Call it once a tick. */
  follow(state: State, events: readonly GameEvent[]): void {
    const now = state.tick / TICKS_PER_SECOND;
    this.#now = now;
    this.emitter.advanceTo(now);
    for (const event of events) {
      this.#show(state, event);
    }
    state.ships
      .filter((ship) => ship.altitude <= 0 && this.#flying.has(ship.id))
      .forEach((ship) => this.#ditch(ship));
    this.wakes.follow(state, now);
    this.fires.follow(state, now);
    layTrails(state, this.emitter);
    this.deepBlasts = this.deepBlasts.filter((blast) => now < blast.bornAt + DEEP_BLAST_SECONDS);
    this.#flying = new Set(state.ships.filter((ship) => ship.altitude > 0).map(({ id }) => id));
    this.#missiles = state.shots
      .filter(({ weapon }) => WEAPONS[weapon].medium === 'air')
      .map(({ x, y, altitude }) => ({ x, y, z: altitude }));
  }

  #show(state: State, event: GameEvent): void {
    const { emitter, wakes } = this;
    switch (event.type) {
      case 'blast':
        this.#blast(event);
        break;
      case 'vesselHit':
      case 'civilianTaken':
        this.#wound(state, event);
        break;
      case 'vesselAground':
      case 'creatureSurfaced':
      case 'creatureDived':
        this.#breach(event.vessel, event.at);
        break;
      case 'vesselSunk':
        wakes.ring(event.at, 25 + VESSELS[event.vessel].lengthMetres * 0.35, this.#now);
        this.#breach(event.vessel, event.at);
        break;
      case 'buildingHit':
        emitter.burst('fireball', event.at, { scale: event.isFatal ? 1.3 : 0.7 });
        emitter.burst('wreckage', event.at, { scale: 0.8 });
        this.fires.kindleRuin(event.at, this.#now);
        break;
      case 'gunFired':
        emitter.burst(
          'muzzle',
          { ...event.at, z: gunHeight(state, event.at) },
          { scale: GUN_SCALE[event.calibre] },
        );
        break;
      case 'shellSplash':
        emitter.burst('splash', event.at, { scale: GUN_SCALE[event.calibre] });
        wakes.ring(event.at, 9 * GUN_SCALE[event.calibre], this.#now);
        break;
      case 'depthChargeDropped':
      case 'mineLaid':
        emitter.burst('splash', event.at, { scale: 0.5 });
        break;
      case 'thrownSplash':
        this.#landThrown(event);
        break;
      case 'emfBurst':
        this.#discharge(state, event.at);
        break;
      case 'boatHit':
        if (event.harm === 'shell') {
          const at = pointAt(state.boat, lineOfSight(state) + between(this.#random, -14, 14), 45);
          emitter.burst('fireball', at, { scale: 0.2 });
        }
        break;
      default:
    }
  }

  #blast({ blast, at, depth }: EventOf<'blast'>): void {
    if (blast === 'missile') {
      const z = Math.max(0, (nearestTo(at, this.#missiles)?.z ?? 0) - 3);
      this.emitter.burst('fireball', { ...at, z }, { scale: 0.6 });
      return;
    }
    if (blast === 'depthCharge') {
      this.deepBlasts.push({ ...at, depth, bornAt: this.#now });
    } else {
      this.emitter.burst('warhead', at);
    }
    this.emitter.burst('waterColumn', at);
    this.wakes.ring(at, 36, this.#now);
  }

  #wound(state: State, event: EventOf<'vesselHit' | 'civilianTaken'>): void {
    const ship = state.ships.find(({ id }) => id === event.id);
    if (!ship) {
      return;
    }
    const isFatal = event.type === 'civilianTaken' || event.isFatal;
    const { kind, lengthMetres } = VESSELS[ship.vessel];
    if (kind !== 'creature') {
      this.fires.ignite(ship, event.at, isFatal);
      return;
    }
    this.#breach(ship.vessel, ship);
    const blood = FITTINGS[ship.vessel]?.blood;
    if (blood) {
      this.emitter.burst(blood, ship, { scale: isFatal ? 1.7 : 1.1 });
      const radiusMetres = lengthMetres * (isFatal ? 1 : 0.5);
      this.wakes.stain(ship, this.#now, {
        froth: blood === 'ink' ? 'ink' : 'ooze',
        radiusMetres,
        seconds: STAIN_SECONDS,
      });
    }
  }

  #breach(vessel: VesselClass, at: Point): void {
    const scale = Math.min(1.5, VESSELS[vessel].lengthMetres / BREACH_METRES);
    this.emitter.burst('breach', at, { scale });
    this.wakes.ring(at, 30 * scale, this.#now);
  }

  #ditch(ship: Ship): void {
    this.emitter.burst('waterColumn', ship, { scale: 0.6 });
    this.#breach(ship.vessel, ship);
  }

  #landThrown({ thrown, at }: EventOf<'thrown' | 'thrownSplash'>): void {
    this.emitter.burst('ichor', at, { scale: 0.3 });
    this.emitter.burst('splash', at, { scale: thrown === 'barrel' ? 1.1 : 0.4 });
    this.wakes.stain(at, this.#now, {
      froth: 'ooze',
      radiusMetres: THROWN[thrown].splashMetres / 2,
      seconds: 6,
    });
  }

  #discharge({ ships }: State, at: Point): void {
    const ship = nearestTo(at, ships);
    const coil = ship && FITTINGS[ship.vessel]?.coils?.[0];
    this.emitter.burst('discharge', coil ? spotOn(ship, coil) : at);
  }
}

function gunHeight({ ships }: State, muzzle: Point): number {
  const ship = ships.find(
    (each) => distanceBetween(each, muzzle) <= VESSELS[each.vessel].lengthMetres / 2,
  );
  return ship ? deckOf(ship.vessel) + 3 : SHORE_GUN_METRES;
}
