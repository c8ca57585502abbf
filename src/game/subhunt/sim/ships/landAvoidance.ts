// The land avoidance agent. It has the last word on every course, unless the detection agent has
// just spoken: a crew with its eyes on the periscope can be lured ashore.
import { bearingTo, pointAt } from '../../../core/geometry';
import { turnBetween, turnTowards } from '../../../core/maths';
import { pick } from '../../../core/random';
import { type Chart, isOnChart, tileCentre } from '../chart';
import type { ShipState } from '../kinds';
import { isWayOpen, type Lookahead, openHeading } from '../openWay';
import type { Ship, Sim } from '../state';
import { VESSELS } from '../vessels';
import { type Circle, type Course, SECONDS_TO_STOP, tangent, turningRadius } from './steering';

const SHORE_MARGIN_TILES = 2;
const SPARE_METRES = 60;
const SWING_SECONDS = 1.5;

/** In a turn this sharp a ship slows to this share, or it would circle its goal for ever. */
const SHARP_TURN = { degrees: 60, speedShare: 0.6 };

/** A ship with nowhere to be breaks right, breaks left or goes about, as the fancy takes it. */
const AIMLESS: readonly ShipState[] = ['wandering', 'dithering', 'panicking'];
const BREAKS_DEGREES = [70, -70, 180];

function lookaheadOf(ship: Ship): Lookahead {
  const metres = VESSELS[ship.vessel].lengthMetres / 2 + turningRadius(ship) + SPARE_METRES;
  return { metres, marginTiles: SHORE_MARGIN_TILES };
}

/** Circles a centre, and where the shore cuts the circle goes back round the other way. */
export function orbit(
  { waters: { chart } }: Sim,
  ship: Ship,
  circle: Circle,
  speed: number,
): Course {
  const isOpen = (side: number): boolean =>
    isWayOpen(chart, ship, tangent(ship, circle, side), lookaheadOf(ship));
  if (!isOpen(ship.side) && isOpen(-ship.side)) {
    ship.side = -ship.side;
  }
  return { heading: tangent(ship, circle, ship.side), speed };
}

export function avoidLand({ state, waters: { chart } }: Sim, ship: Ship, wish: Course): Course {
  const { kind, lengthMetres, turnDegreesPerSecond } = VESSELS[ship.vessel];
  if (kind === 'aircraft') {
    return stayOnChart(chart, ship, wish);
  }
  if (wish.speed === 0 || state.tick < ship.heedlessUntil) {
    return wish;
  }
  const look = lookaheadOf(ship);
  const breaksOff = AIMLESS.includes(ship.state) && !isWayOpen(chart, ship, wish.heading, look);
  const wanted = wish.heading + (breaksOff ? pick(state.random, BREAKS_DEGREES) : 0);
  const heading = openHeading(chart, ship, { heading: wanted, side: ship.side }, look);

  const stopping = {
    metres: lengthMetres / 2 + ship.speed * SECONDS_TO_STOP + SPARE_METRES / 2,
    marginTiles: 0,
  };
  // It goes on turning while it stops, so both the present heading and a later one must be clear.
  const later = turnTowards(ship.heading, heading, turnDegreesPerSecond * SWING_SECONDS);
  if (![ship.heading, later].every((each) => isWayOpen(chart, ship, each, stopping))) {
    return { heading, speed: 0 };
  }
  const isSharp = Math.abs(turnBetween(ship.heading, heading)) > SHARP_TURN.degrees;
  return { heading, speed: isSharp ? wish.speed * SHARP_TURN.speedShare : wish.speed };
}

function stayOnChart(chart: Chart, aircraft: Ship, wish: Course): Course {
  const speed = Math.max(wish.speed, aircraft.cruisingSpeed);
  if (isOnChart(chart, pointAt(aircraft, wish.heading, turningRadius(aircraft)))) {
    return { heading: wish.heading, speed };
  }
  return { heading: bearingTo(aircraft, tileCentre(chart.width / 2, chart.height / 2)), speed };
}
