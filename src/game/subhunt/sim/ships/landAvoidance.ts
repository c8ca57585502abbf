// The land avoidance agent. It has the last word on every course, unless the detection agent has
// just spoken: a crew with its eyes on the periscope can be lured ashore.
import { bearingTo, pointAt } from '../../../core/geometry';
import { turnBetween } from '../../../core/maths';
import { pick } from '../../../core/random';
import { type Chart, isOnChart, tileCentre } from '../chart';
import type { ShipState } from '../kinds';
import { isWayOpen, type Lookahead, openHeading } from '../sounding';
import type { Ship, Sim } from '../state';
import { VESSELS } from '../vessels';
import { type Course, SECONDS_TO_STOP, turningRadius } from './steering';

const SHORE_MARGIN_TILES = 2;
const SPARE_METRES = 60;

/** In a turn this sharp a ship slows to this share, or it would circle its goal for ever. */
const SHARP_TURN = { degrees: 60, speedShare: 0.6 };

/** A ship with nowhere to be breaks right, breaks left or goes about, as the fancy takes it. */
const AIMLESS: readonly ShipState[] = ['wandering', 'dithering', 'panicking'];
const BREAKS_DEGREES = [70, -70, 180];

export function avoidLand({ state, waters: { chart } }: Sim, ship: Ship, wish: Course): Course {
  const { kind, lengthMetres } = VESSELS[ship.vessel];
  if (kind === 'aircraft') {
    return stayOnChart(chart, ship, wish);
  }
  if (wish.speed === 0 || state.tick < ship.heedlessUntil) {
    return wish;
  }
  const look: Lookahead = {
    metres: lengthMetres / 2 + turningRadius(ship) + SPARE_METRES,
    marginTiles: SHORE_MARGIN_TILES,
  };
  const breaksOff = AIMLESS.includes(ship.state) && !isWayOpen(chart, ship, wish.heading, look);
  const wanted = wish.heading + (breaksOff ? pick(state.random, BREAKS_DEGREES) : 0);
  const heading = openHeading(chart, ship, { heading: wanted, side: ship.side }, look);

  const stopping = {
    metres: lengthMetres / 2 + ship.speed * SECONDS_TO_STOP + SPARE_METRES / 2,
    marginTiles: 0,
  };
  if (!isWayOpen(chart, ship, ship.heading, stopping)) {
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
