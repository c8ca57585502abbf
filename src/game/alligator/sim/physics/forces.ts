// What the water, the men and the anchor do to the boat in one tick. Rapier then adds the contacts.
import { distanceBetween } from '../../../core/geometry';
import { cosDegrees, sinDegrees } from '../../../core/maths';
import { currentAt } from '../../chart/current';
import { DRAG_AHEAD, speedThroughWater } from '../../model/boat';
import { strengthOf } from '../../model/crew';
import { displacedKilograms, DRY_KILOGRAMS, keelMetresOf } from '../hull';
import type { Aboard } from '../setting';
import type { Boat } from '../state';
import { TICK_SECONDS } from '../time';
import { aheadOf, starboardOf } from './vectors';

const GRAVITY = 9.81;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Kilograms, with the water that moves with her. */
export const MOVING_KILOGRAMS = 24_000;
/** Kilogram square metres. */
export const INERTIA = { pitch: 300_000, roll: 7000 };

/** Newtons at one metre a second, growing with the speed and with its square. */
const DRAG = {
  abeam: { linear: 8000, square: 10_000 },
  upright: { linear: 9000, square: 6500 },
};
/** A blade pulls by its slip: newtons for each metre a second that she is slower than the stroke. */
const BLADE_GRIP = 2600;
const ASTERN_SHARE = 0.7;
/** Backing off the ground, the men push on the bottom with poles. */
const POLE_GRIP = 18_000;

/** Buoyancy is taken this far forward and aft of the middle, which gives her trim. */
const STATION_METRES = 3.5;
/** The centre of gravity lies this far below that of buoyancy. */
const RIGHTING_METRES = 0.15;
const SWING_DAMPING_A_SECOND = 0.9;

/** At full rudder, in degrees a second: at rest the men pull her round, and way adds to it. */
const TURN = { atRest: 4.5, perSpeed: 3, responseSeconds: 1.2 };

const CABLE = { slackMetres: 0.5, newtonsAMetre: 6000, damping: 16_000 };

/** The speed through the water that the stroke would hold. */
function strokeSpeed({ boat, scheme }: Aboard): number {
  const strength = strengthOf(boat.crew);
  return boat.stroke === 'astern'
    ? -ASTERN_SHARE * speedThroughWater(scheme.drive, 'steady', strength)
    : speedThroughWater(scheme.drive, boat.stroke, strength);
}

/** Taken implicitly, so that a strong drag cannot overshoot. */
function slowed(speed: number, { linear, square }: { linear: number; square: number }): number {
  return speed / (1 + ((linear + square * Math.abs(speed)) * TICK_SECONDS) / MOVING_KILOGRAMS);
}

function driveThroughWater(aboard: Aboard): void {
  const { setting, state, boat } = aboard;
  const { velocity } = boat;
  const current = currentAt(setting.chart, setting.tides, boat, state.seconds);
  const east = sinDegrees(boat.heading);
  const north = cosDegrees(boat.heading);
  const through = { east: velocity.x - current.x, north: current.y - velocity.z };
  const ahead = through.east * east + through.north * north;
  const abeam = slowed(through.east * north - through.north * east, DRAG.abeam);
  const stroke = strokeSpeed(aboard);
  const grip = boat.isAground && boat.stroke === 'astern' ? POLE_GRIP : BLADE_GRIP;
  const thrust = DRAG_AHEAD * stroke * Math.abs(stroke) + grip * (stroke - ahead);
  const drag = DRAG_AHEAD * ahead * Math.abs(ahead);
  boat.speed = ahead + ((thrust - drag) * TICK_SECONDS) / MOVING_KILOGRAMS;
  velocity.x = current.x + boat.speed * east + abeam * north;
  velocity.z = current.y - boat.speed * north + abeam * east;
}

function rideToAnchor(boat: Boat): void {
  const { anchor, velocity } = boat;
  if (!anchor) {
    return;
  }
  const metres = Math.max(distanceBetween(boat, anchor), CABLE.slackMetres);
  const pull = (CABLE.newtonsAMetre * (metres - CABLE.slackMetres)) / metres;
  const perKilogram = TICK_SECONDS / MOVING_KILOGRAMS;
  velocity.x += (pull * (anchor.x - boat.x) - CABLE.damping * velocity.x) * perKilogram;
  velocity.z += (pull * (anchor.y - boat.y) - CABLE.damping * velocity.z) * perKilogram;
}

function floatAndRight({ state, boat }: Aboard): void {
  const { velocity, spin } = boat;
  const ahead = aheadOf(boat.attitude);
  const starboard = starboardOf(boat.attitude);
  const keel = keelMetresOf(state, boat);
  const forward = displacedKilograms(keel - ahead.y * STATION_METRES) / 2;
  const aft = displacedKilograms(keel + ahead.y * STATION_METRES) / 2;
  const weight = DRY_KILOGRAMS + boat.ballastKilograms + boat.floodKilograms;
  const lift = GRAVITY * (forward + aft - weight);
  velocity.y = slowed(velocity.y + (lift * TICK_SECONDS) / MOVING_KILOGRAMS, DRAG.upright);

  const righting = GRAVITY * weight * RIGHTING_METRES;
  const bowUp = (GRAVITY * (forward - aft) * STATION_METRES - righting * ahead.y) / INERTIA.pitch;
  const starboardDown = (righting * starboard.y) / INERTIA.roll;
  const kept = 1 - SWING_DAMPING_A_SECOND * TICK_SECONDS;
  spin.x = kept * spin.x + (bowUp * starboard.x + starboardDown * ahead.x) * TICK_SECONDS;
  spin.z = kept * spin.z + (bowUp * starboard.z + starboardDown * ahead.z) * TICK_SECONDS;
}

function answerHelm(boat: Boat): void {
  const degrees = boat.rudder * (TURN.atRest + TURN.perSpeed * Math.abs(boat.speed));
  const wanted = -degrees * RADIANS_PER_DEGREE;
  boat.spin.y += ((wanted - boat.spin.y) * TICK_SECONDS) / TURN.responseSeconds;
}

export function applyForces(aboard: Aboard): void {
  driveThroughWater(aboard);
  rideToAnchor(aboard.boat);
  floatAndRight(aboard);
  answerHelm(aboard.boat);
}
