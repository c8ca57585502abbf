// What leaves the surface: aircraft keep above the land, and creatures dive and come up again.
import { pointAt, pointOf } from '../../../core/geometry';
import { approach } from '../../../core/maths';
import { between } from '../../../core/random';
import { type Chart, elevationAt } from '../chart';
import type { Ship, Sim } from '../state';
import { TICK_SECONDS, ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { isAfloat } from './fate';

const FLIGHT = {
  clearanceMetres: 30,
  lookaheadMetres: [0, 80, 160],
  climbMetresPerSecond: 22,
  fallMetresPerSecond: 20,
};

const DIVE = {
  seconds: 1.6,
  /** How far down it goes, and from where on it is out of reach, as shares of its height. */
  depthShare: 1.1,
  hiddenShare: 0.7,
  luck: 0.25,
};

export function isAirborne(ship: Ship): boolean {
  return ship.altitude > 0;
}

/** A dived creature can be heard, but not seen or hit, and it cannot fight. */
export function isDived(ship: Ship): boolean {
  return ship.altitude < -DIVE.hiddenShare * VESSELS[ship.vessel].heightMetres;
}

export function flyingHeight(chart: Chart, ship: Pick<Ship, 'x' | 'y' | 'heading'>): number {
  const ground = FLIGHT.lookaheadMetres.map((metres) =>
    elevationAt(chart, pointAt(ship, ship.heading, metres)),
  );
  return Math.max(0, ...ground) + FLIGHT.clearanceMetres;
}

export function changeAltitudes(sim: Sim): void {
  for (const ship of sim.state.ships) {
    const { kind } = VESSELS[ship.vessel];
    if (kind === 'aircraft') {
      fly(sim.waters.chart, ship);
    } else if (kind === 'creature') {
      swim(sim, ship);
    }
  }
}

function fly(chart: Chart, ship: Ship): void {
  const [goal, rate] = isAfloat(ship)
    ? [flyingHeight(chart, ship), FLIGHT.climbMetresPerSecond]
    : [0, FLIGHT.fallMetresPerSecond];
  ship.altitude = approach(ship.altitude, goal, rate * TICK_SECONDS);
}

function swim({ state, events }: Sim, ship: Ship): void {
  const { dives, heightMetres } = VESSELS[ship.vessel];
  if (!isAfloat(ship)) {
    ship.isDiving = false;
  } else if (dives && state.tick >= ship.breathesAt) {
    ship.isDiving = !ship.isDiving;
    const seconds = ship.isDiving ? dives.downSeconds : dives.upSeconds;
    ship.breathesAt =
      state.tick + ticksIn(seconds * between(state.random, 1 - DIVE.luck, 1 + DIVE.luck));
    events.push({
      type: ship.isDiving ? 'creatureDived' : 'creatureSurfaced',
      vessel: ship.vessel,
      at: pointOf(ship),
    });
  }
  const depth = DIVE.depthShare * heightMetres;
  const most = (depth / DIVE.seconds) * TICK_SECONDS;
  ship.altitude = approach(ship.altitude, ship.isDiving ? -depth : 0, most);
}
