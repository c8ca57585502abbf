import { bearingTo, distanceBetween, moveAhead, type Point, pointAt } from '../../../core/geometry';
import { approach, clamp, turnBetween, turnTowards, wrapDegrees } from '../../../core/maths';
import { type Chart, isLand, isNavigable } from '../chart';
import { isWayOpen, openHeading } from '../sounding';
import type { Ship, Sim } from '../state';
import { TICK_SECONDS } from '../time';
import { VESSELS } from '../vessels';
import { isAfloat, strand } from './fate';

export interface Course {
  heading: number;
  speed: number;
}

const SECONDS_TO_TOP_SPEED = 7;
const SECONDS_TO_STOP = 3;
const SHORE_MARGIN_TILES = 2;
const LOOKAHEAD_SPARE_METRES = 60;

/** In a turn this sharp a ship slows to this share, or it would circle its goal for ever. */
const SHARP_TURN = { degrees: 60, speedShare: 0.6 };

export function turningRadius(ship: Ship): number {
  return (ship.topSpeed * 180) / (Math.PI * VESSELS[ship.vessel].turnDegreesPerSecond);
}

/** The course round a centre, edging in or out towards the radius. */
export function orbit(ship: Ship, centre: Point, radiusMetres: number, speed: number): Course {
  const excess = distanceBetween(ship, centre) / radiusMetres - 1;
  const offCentre = 90 - clamp(excess * 120, -45, 55);
  return { heading: wrapDegrees(bearingTo(ship, centre) + ship.side * offCentre), speed };
}

/** Takes the course that the mind wishes for, bent round any land in the way. */
export function setCourse(chart: Chart, ship: Ship, wish: Course): void {
  if (wish.speed === 0) {
    ship.wantedHeading = wish.heading;
    ship.wantedSpeed = 0;
    return;
  }
  const stemMetres = VESSELS[ship.vessel].lengthMetres / 2;
  const look = {
    metres: stemMetres + turningRadius(ship) + LOOKAHEAD_SPARE_METRES,
    marginTiles: SHORE_MARGIN_TILES,
  };
  ship.wantedHeading = openHeading(chart, ship, { heading: wish.heading, side: ship.side }, look);

  const stopping = {
    metres: stemMetres + ship.speed * SECONDS_TO_STOP + LOOKAHEAD_SPARE_METRES / 2,
    marginTiles: 0,
  };
  const isSharp = Math.abs(turnBetween(ship.heading, ship.wantedHeading)) > SHARP_TURN.degrees;
  const speed = isSharp ? wish.speed * SHARP_TURN.speedShare : wish.speed;
  ship.wantedSpeed = isWayOpen(chart, ship, ship.heading, stopping) ? speed : 0;
}

export function moveShips(sim: Sim): void {
  const { chart } = sim.waters;
  for (const ship of sim.state.ships) {
    const type = VESSELS[ship.vessel];
    const seconds = ship.wantedSpeed > ship.speed ? SECONDS_TO_TOP_SPEED : SECONDS_TO_STOP;
    ship.speed = approach(ship.speed, ship.wantedSpeed, (ship.topSpeed / seconds) * TICK_SECONDS);
    ship.heading = turnTowards(
      ship.heading,
      ship.wantedHeading,
      type.turnDegreesPerSecond * TICK_SECONDS,
    );
    if (ship.speed === 0) {
      continue;
    }
    const forefoot = pointAt(ship, ship.heading, type.lengthMetres / 3);
    if (isNavigable(chart, forefoot)) {
      moveAhead(ship, ship.speed * TICK_SECONDS);
      continue;
    }
    if (isAfloat(ship) && isLand(chart, forefoot) && ship.speed > ship.cruisingSpeed) {
      strand(sim, ship);
    }
    ship.speed = 0;
  }
}
