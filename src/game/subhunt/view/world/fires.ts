import { type Point, pointAt, seenFrom } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { between, type Random } from '../../../core/random';
import type { Ship, State } from '../../sim/state';
import { ticksIn } from '../../sim/time';
import { VESSELS } from '../../sim/vessels';
import { sinkingShare } from './attitudes';
import type { Emitter } from './emitter';
import { deckOf } from './fittings';
import type { Spot } from './stage';

export interface Blaze extends Spot {
  scale: number;
}

const EMBER_TICKS = ticksIn(0.3);
const WING_TICKS = 2;
/** The sea reaches the fires when a wreck is this far gone. */
const DOUSED_SHARE = 0.72;
const RUIN_BURN_SECONDS = 25;
const RUIN_FIRE_METRES = 5;
const MOST_FIRES = 3;
/** Of a ship's length, either side of her middle. */
const FIRE_REACH = 0.33;
const BLAST_GAP_SECONDS = 0.4;

/** What burns: ships from their first hit until the sea closes over them, and ruins for a while. */
export class Fires {
  readonly #emitter: Emitter;
  readonly #random: Random;
  /** For each ship, where it burns, in metres ahead of its middle. */
  readonly #stations = new Map<number, number[]>();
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
    const stations = [
      ...(this.#stations.get(ship.id) ?? []),
      clamp(seenFrom(ship, at).ahead, -reach, reach),
    ];
    const wound =
      kind === 'aircraft' ? { x: ship.x, y: ship.y, z: ship.altitude } : { x: at.x, y: at.y };
    this.#emitter.burst('fireball', wound, { scale: 0.9 });
    this.#emitter.burst('wreckage', wound);
    if (isFatal && kind !== 'aircraft') {
      stations.push(...this.#blowUp(ship));
    }
    this.#stations.set(ship.id, stations.slice(-MOST_FIRES));
  }

  /** The magazines go up one after another, the largest last. Returns where they leave fires. */
  #blowUp(ship: Ship): number[] {
    const { lengthMetres, heightMetres } = VESSELS[ship.vessel];
    const scale = 0.5 + (lengthMetres + heightMetres) / 270;
    const stations = Array.from(
      { length: Math.min(2, Math.floor(lengthMetres / 50)) },
      (_, index) => {
        return (index % 2 === 0 ? 1 : -1) * lengthMetres * between(this.#random, 0.15, FIRE_REACH);
      },
    );
    [...stations, 0].forEach((ahead, index) => {
      const delaySeconds = (index + 1) * BLAST_GAP_SECONDS;
      const at = pointAt(ship, ship.heading, ahead + 0.8 * ship.speed * delaySeconds);
      const name = index === stations.length ? 'magazine' : 'fireball';
      this.#emitter.burst(name, { ...at, z: deckOf(ship.vessel) / 2 }, { scale, delaySeconds });
    });
    return stations;
  }

  follow(state: State, now: number): void {
    this.#ruins = this.#ruins.filter((ruin) => now < ruin.burnsUntil);
    this.blazes = [...this.#ruins];
    if (state.tick % EMBER_TICKS === 0) {
      this.#ruins.forEach((ruin) => this.#burn(ruin));
    }
    for (const ship of state.ships) {
      const isDue = (state.tick + ship.id) % EMBER_TICKS === 0;
      const blazes = this.#blazesOn(ship, now);
      this.blazes.push(...blazes);
      if (ship.altitude > 0) {
        blazes
          .filter(() => state.tick % WING_TICKS === 0)
          .forEach((blaze) => this.#emitter.burst('burningWing', blaze));
      } else if (isDue) {
        blazes.forEach((blaze) =>
          this.#burn(blaze, pointAt({ x: 0, y: 0 }, ship.heading, ship.speed)),
        );
      }
      if (isDue && ship.state === 'sinking') {
        this.#founder(ship, now);
      }
    }
  }

  #blazesOn(ship: Ship, now: number): Blaze[] {
    const share = sinkingShare(ship, now);
    const stations = share < DOUSED_SHARE ? (this.#stations.get(ship.id) ?? []) : [];
    const z = ship.altitude + deckOf(ship.vessel) * Math.max(0, 1 - 2 * share);
    return stations.map((ahead) => ({
      ...pointAt(ship, ship.heading, ahead),
      z,
      scale: scaleOf(ship),
    }));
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
      if (this.#stations.has(ship.id) && sinkingShare(ship, now) > DOUSED_SHARE - 0.1) {
        this.#emitter.burst('steam', at, { scale });
      }
    }
  }
}

function scaleOf({ vessel }: Ship): number {
  return 0.55 + VESSELS[vessel].lengthMetres / 200;
}
