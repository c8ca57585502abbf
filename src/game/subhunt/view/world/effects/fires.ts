import { type Point, pointAt, seenFrom } from '../../../../core/geometry';
import { clamp } from '../../../../core/maths';
import { between, type Random } from '../../../../core/random';
import type { Ship, State } from '../../../sim/state';
import { ticksIn } from '../../../sim/time';
import { VESSELS } from '../../../sim/vessels';
import { ARMOUR } from '../../../sim/vesselType';
import { riseOfDeck, sinkingShare } from '../sprites/attitudes';
import type { Emitter } from './emitter';
import { deckOf } from '../sprites/fittings';
import type { Spot } from '../stage';

export interface Blaze extends Spot {
  scale: number;
}

interface Station {
  /** Metres from the ship's middle. */
  ahead: number;
  litAt: number;
}

const EMBER_TICKS = ticksIn(0.3);
const WING_TICKS = 2;
/** A fire goes out when its deck is this far under. */
const DOUSED_METRES = -3;
/** A wreck steams once it is this far gone. */
const STEAMING_SHARE = 0.6;
const RUIN_BURN_SECONDS = 25;
const RUIN_FIRE_METRES = 5;
const MOST_FIRES = 3;
/** Of a ship's length, either side of her middle. */
const FIRE_REACH = 0.33;
/** Beside the one amidships. */
const METRES_PER_MAGAZINE = 50;
const BLAST_GAP_SECONDS = 0.4;

/** What burns: ships from their first hit until the sea closes over them, and ruins for a while. */
export class Fires {
  readonly #emitter: Emitter;
  readonly #random: Random;
  /** For each ship, where it burns. */
  readonly #stations = new Map<number, Station[]>();
  #now = 0;
  #ruins: (Blaze & { burnsUntil: number })[] = [];
  /** Every fire that burns now. */
  blazes: Blaze[] = [];

  constructor(emitter: Emitter, random: Random) {
    this.#emitter = emitter;
    this.#random = random;
  }

  kindleRuin({ x, y }: Point, now: number): void {
    this.#ruins.push({ x, y, z: RUIN_FIRE_METRES, scale: 1, burnsUntil: now + RUIN_BURN_SECONDS });
  }

  ignite(ship: Ship, at: Point, isFatal: boolean): void {
    const { kind, lengthMetres } = VESSELS[ship.vessel];
    const reach = lengthMetres * FIRE_REACH;
    const ahead = clamp(seenFrom(ship, at).ahead, -reach, reach);
    const stations = [...(this.#stations.get(ship.id) ?? []), { ahead, litAt: this.#now }];
    const wound =
      kind === 'aircraft' ? { x: ship.x, y: ship.y, z: ship.altitude } : { x: at.x, y: at.y };
    this.#emitter.burst('fireball', wound, { scale: Math.min(1, scaleOf(ship)) });
    this.#emitter.burst('wreckage', wound, { scale: Math.min(1, scaleOf(ship)) });
    if (isFatal && kind !== 'aircraft') {
      stations.push(...this.#blowUp(ship));
    }
    this.#stations.set(ship.id, stations.slice(-MOST_FIRES));
  }

  /** The magazines go up one after another, the largest last. Returns where they leave fires. */
  #blowUp(ship: Ship): Station[] {
    const { lengthMetres, heightMetres } = VESSELS[ship.vessel];
    const scale = 0.5 + (lengthMetres + heightMetres) / 270;
    const ends = [1, -1].slice(0, Math.floor(lengthMetres / METRES_PER_MAGAZINE));
    const stations = ends.map(
      (end) => end * lengthMetres * between(this.#random, 0.15, FIRE_REACH),
    );
    [...stations, 0].forEach((ahead, index) => {
      const delaySeconds = (index + 1) * BLAST_GAP_SECONDS;
      const at = pointAt(ship, ship.heading, ahead + 0.8 * ship.speed * delaySeconds);
      const name = index === stations.length ? 'magazine' : 'fireball';
      this.#emitter.burst(name, { ...at, z: deckOf(ship.vessel) / 2 }, { scale, delaySeconds });
    });
    return stations.map((ahead, index) => ({
      ahead,
      litAt: this.#now + (index + 2) * BLAST_GAP_SECONDS,
    }));
  }

  follow(state: State, now: number): void {
    this.#now = now;
    this.#ruins = this.#ruins.filter((ruin) => now < ruin.burnsUntil);
    this.blazes = [...this.#ruins];
    if (state.tick % EMBER_TICKS === 0) {
      this.#ruins.forEach((ruin) => this.#burn(ruin));
    }
    for (const ship of state.ships) {
      this.#rekindle(ship);
      const isDue = (state.tick + ship.id) % EMBER_TICKS === 0;
      const blazes = this.#blazesOn(ship, now);
      this.blazes.push(...blazes);
      if (ship.altitude > 0) {
        if (state.tick % WING_TICKS === 0) {
          blazes.forEach((blaze) => this.#emitter.burst('burningWing', blaze));
        }
      } else if (isDue) {
        const way = pointAt({ x: 0, y: 0 }, ship.heading, ship.speed);
        blazes.forEach((blaze) => this.#burn(blaze, way));
      }
      if (isDue && ship.state === 'sinking') {
        this.#founder(ship, now);
      }
    }
  }

  /** A ship that was hit before the game was saved burns on after it is loaded. */
  #rekindle(ship: Ship): void {
    const { kind, armour } = VESSELS[ship.vessel];
    const isWounded = ship.hitPoints > 0 && ship.hitPoints < ARMOUR[armour];
    if (isWounded && kind !== 'creature' && !this.#stations.has(ship.id)) {
      this.#stations.set(ship.id, [{ ahead: 0, litAt: this.#now }]);
    }
  }

  #blazesOn(ship: Ship, now: number): Blaze[] {
    const deck = ship.altitude + deckOf(ship.vessel);
    return (this.#stations.get(ship.id) ?? [])
      .filter(({ litAt }) => now >= litAt)
      .map(({ ahead }) => ({
        ...pointAt(ship, ship.heading, ahead),
        z: deck + riseOfDeck(ship, ahead, now),
        scale: scaleOf(ship),
      }))
      .filter(({ z }) => z > DOUSED_METRES)
      .map((blaze) => ({ ...blaze, z: Math.max(0, blaze.z) }));
  }

  #burn(blaze: Blaze, way?: Point): void {
    this.#emitter.burst('flames', blaze, { scale: blaze.scale, way });
    this.#emitter.burst('pall', blaze, { scale: blaze.scale });
  }

  #founder(ship: Ship, now: number): void {
    const { lengthMetres } = VESSELS[ship.vessel];
    const scale = scaleOf(ship);
    for (const end of [-1, 1]) {
      const at = pointAt(ship, ship.heading, end * lengthMetres * between(this.#random, 0, 0.35));
      this.#emitter.burst('boil', at, { scale });
      if (this.#stations.has(ship.id) && sinkingShare(ship, now) > STEAMING_SHARE) {
        this.#emitter.burst('steam', at, { scale });
      }
    }
  }
}

function scaleOf({ vessel }: Ship): number {
  return 0.55 + VESSELS[vessel].lengthMetres / 200;
}
