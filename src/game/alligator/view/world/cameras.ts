// Where each of the cameras outside the cabin stands, and what it looks at.
import { MathUtils, Vector3 } from 'three';
import { clamp, lerp } from '../../../core/maths';
import { BOAT, OVERALL_HEIGHT_METRES } from '../../model/boat';
import type { World } from '../../sim/setting';
import { directionOf } from './frame';
import { keepClear, lineOfSight, orbit } from './orbit';
import type { BoatPose, Placed } from './poses';
import type { Spectacle } from './spectacle';
import { TOW } from './tow';
import type { View } from './view';

export interface Shot {
  eye: Vector3;
  direction: Vector3;
  /** Upright, for a picture of 16:9. */
  fovDegrees: number;
}

/** In the boat's own space: the captain's head and shoulders are out of the tower. */
const TOWER_EYE = new Vector3(0, 1.85, -3.35);
const TOWER = { fovDegrees: 50, pitch: -3.5, pitchUnder: 10 };
const OUTSIDE = { fovDegrees: 48, metres: 17, quarter: -28, pitch: -3.5, aimsAbove: 2.6 };
const SUBMERGED = { fovDegrees: 58, metres: 12.5, quarter: -52, pitch: -4, clarityShare: 0.85 };
const SHOULDER = {
  fovDegrees: 64,
  metres: 3.8,
  quarter: -14,
  pitch: -3,
  height: 1.75,
  looksUp: 7,
};
/** The camera's quarter, range and pitch, as the tow begins and as it ends. */
const TOWING = { fovDegrees: 42, from: [-132, 62, -2], to: [-20, 40, -7] };
const TARGET = {
  fovDegrees: 42,
  pitch: 3,
  heightShare: 0.13,
  moveSeconds: 22,
  closesTo: 0.68,
  driftDegrees: 12,
};
/** Over a chain or a boom, the camera climbs and looks down once the column has fallen. */
const OVERLOOK = { fromSeconds: 2, toSeconds: 6.5, pitch: -20, closesTo: 0.7 };

function keelOf({ state }: World, boat: BoatPose): number {
  return state.tideMetres - boat.position.y + BOAT.height / 2;
}

function lookingAt(eye: Vector3, aim: Vector3, fovDegrees: number): Shot {
  return { eye, direction: aim.clone().sub(eye).normalize(), fovDegrees };
}

function fromTower(world: World, boat: BoatPose, view: View): Shot {
  const isUnder = keelOf(world, boat) >= OVERALL_HEIGHT_METRES;
  const eye = TOWER_EYE.clone().applyQuaternion(boat.attitude).add(boat.position);
  // Just under, the eye is held down inside the tower, so it moves to the forward port.
  if (isUnder) {
    eye.addScaledVector(directionOf(boat.heading + view.lookDegrees, 0), 0.5);
  }
  // The spyglass would magnify the downward glance too, and push the horizon out of the picture.
  const pitch = (isUnder ? TOWER.pitchUnder : TOWER.pitch) / view.zoom + view.pitchDegrees;
  return {
    eye: keepClear(world, eye, isUnder),
    direction: lineOfSight(boat.heading + view.lookDegrees, pitch),
    fovDegrees: TOWER.fovDegrees,
  };
}

function fromOutside(world: World, boat: BoatPose, view: View): Shot {
  const isUnder = keelOf(world, boat) >= OVERALL_HEIGHT_METRES;
  const { quarter, pitch, metres, fovDegrees } = isUnder ? SUBMERGED : OUTSIDE;
  const centre = boat.position.clone();
  if (!isUnder) {
    centre.y += OUTSIDE.aimsAbove;
  }
  const inSight = isUnder ? world.setting.raid.clarityMetres * SUBMERGED.clarityShare : Infinity;
  const eye = orbit(world, {
    centre,
    bearing: boat.heading + quarter + view.lookDegrees,
    pitch: pitch + view.pitchDegrees,
    metres: clamp(inSight, BOAT.length * 0.75, metres),
    isUnder,
  });
  return lookingAt(eye, centre, fovDegrees);
}

function overShoulder(world: World, diver: Placed, view: View): Shot {
  const centre = diver.position.clone().setY(diver.position.y + SHOULDER.height);
  const bearing = diver.heading + view.lookDegrees;
  const { metres, pitch, quarter, looksUp, fovDegrees } = SHOULDER;
  const eye = orbit(world, { centre, bearing: bearing + quarter, pitch, metres, isUnder: true });
  const headroom = clamp((world.state.tideMetres - centre.y) / 4, 0, 1);
  const tilt = looksUp * (1.5 * headroom - 1) + view.pitchDegrees;
  return { eye, direction: lineOfSight(bearing, tilt), fovDegrees };
}

function besideTow(world: World, boat: BoatPose, view: View): Shot {
  const share = view.comfort.isCalm ? 0.7 : view.towShare;
  const eased = MathUtils.smoothstep(share, 0, 1);
  const [quarter, metres, pitch] = TOWING.from.map((from, at) => lerp(from, TOWING.to[at], eased));
  const ahead = TOW.aheadMetres * lerp(0.6, 0.4, eased);
  const centre = directionOf(boat.heading, 0).multiplyScalar(ahead).add(boat.position);
  centre.y += 3;
  const bearing = boat.heading + quarter + view.lookDegrees;
  const eye = orbit(world, { centre, bearing, pitch, metres, isUnder: false });
  return lookingAt(eye, centre, TOWING.fovDegrees);
}

/** As the spray falls, the camera drifts round and closes in on the wreck. */
function atSpectacle(world: World, spectacle: Spectacle, view: View): Shot {
  const { centre, bearing, seconds } = spectacle;
  const progress = view.comfort.isCalm ? 0 : MathUtils.smoothstep(seconds, 0, TARGET.moveSeconds);
  const drift = TARGET.driftDegrees * progress;
  const { fromSeconds, toSeconds } = OVERLOOK;
  const isClimbing = spectacle.isLow && !view.comfort.isCalm;
  const climb = isClimbing ? MathUtils.smoothstep(seconds, fromSeconds, toSeconds) : 0;
  const metres =
    spectacle.metres * lerp(1, TARGET.closesTo, progress) * lerp(1, OVERLOOK.closesTo, climb);
  const aim = centre
    .clone()
    .setY(world.state.tideMetres + metres * TARGET.heightShare * (1 - climb));
  const eye = orbit(world, {
    centre: aim,
    bearing: bearing + drift + view.lookDegrees,
    pitch: lerp(TARGET.pitch, OVERLOOK.pitch, climb) + view.pitchDegrees,
    metres,
    isUnder: false,
  });
  return lookingAt(eye, aim, TARGET.fovDegrees);
}

/** A camera whose subject is missing shows the boat from outside. */
export function shotOf(
  world: World,
  boat: BoatPose,
  view: View,
  spectacle: Spectacle | null,
): Shot {
  if (view.camera === 'tower') {
    return fromTower(world, boat, view);
  }
  if (view.camera === 'tow') {
    return besideTow(world, boat, view);
  }
  if (view.camera === 'diver' && boat.diver) {
    return overShoulder(world, boat.diver, view);
  }
  if (view.camera === 'target' && spectacle) {
    return atSpectacle(world, spectacle, view);
  }
  return fromOutside(world, boat, view);
}
