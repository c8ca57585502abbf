// A small physics world round one boat. Rapier works in 32-bit floats, so its origin must stay near.
import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier3d-deterministic-compat';
import { bearingTo, distanceBetween, type Point, pointOf } from '../../../core/geometry';
import { elevationAt } from '../../chart/depth';
import { BOAT } from '../../model/boat';
import { FORCES } from '../../model/forces';
import { planGap, type Solid, type Spot } from '../../model/solids';
import { DIVER_BODY } from '../diver';
import { HALF_AXIS_METRES, HULL_RADIUS } from '../hull';
import type { Aboard } from '../setting';
import type { Vector } from '../state';
import { thingsIn } from '../things';
import { TICK_SECONDS } from '../time';
import { INERTIA, MOVING_KILOGRAMS } from './forces';
import type { Rapier } from './rapier';
import { facing } from './vectors';
import { wedgeCorners, wedgeKilograms } from './wedge';

/** It holds all that the boat or her diver can reach before the next rebuilding. */
const BED = { cells: 24, cellMetres: 4.5, friction: 0.6 };
export const NEAR_METRES = 90;

/** What a collider is, in the high bits, and what it meets. The diver passes through his own boat. */
const GROUPS = { ours: 0x0001_0002, theirs: 0x0002_0001 };
const ALONG_THE_KEEL = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };

export interface Patch {
  world: World;
  origin: Point;
  boat: RigidBody;
  diver: RigidBody | null;
  ships: { force: number; body: RigidBody }[];
}

export function within(origin: Point, { x, y, elevation }: Spot): Vector {
  return { x: x - origin.x, y: elevation, z: y - origin.y };
}

function bedOf({ ColliderDesc }: Rapier, { setting, boat }: Aboard): ColliderDesc {
  const { cells, cellMetres, friction } = BED;
  const heights = new Float32Array((cells + 1) * (cells + 1));
  for (let column = 0; column <= cells; column++) {
    for (let row = 0; row <= cells; row++) {
      heights[column * (cells + 1) + row] = elevationAt(setting.chart, {
        x: boat.x + (column - cells / 2) * cellMetres,
        y: boat.y + (row - cells / 2) * cellMetres,
      });
    }
  }
  const size = { x: cells * cellMetres, y: 1, z: cells * cellMetres };
  return ColliderDesc.heightfield(cells, cells, heights, size).setFriction(friction);
}

function blockOf({ ColliderDesc }: Rapier, origin: Point, solid: Solid): ColliderDesc {
  const { from, to, radius, bottom, top } = solid;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, elevation: (bottom + top) / 2 };
  const { x, y, z } = within(origin, middle);
  return ColliderDesc.cuboid(radius, (top - bottom) / 2, distanceBetween(from, to) / 2 + radius / 2)
    .setTranslation(x, y, z)
    .setRotation(facing(bearingTo(from, to)))
    .setFriction(0);
}

function addBoat(
  { RigidBodyDesc, ColliderDesc }: Rapier,
  world: World,
  { boat }: Aboard,
): RigidBody {
  const inertia = { x: INERTIA.pitch, y: INERTIA.pitch, z: INERTIA.roll };
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(0, boat.elevation, 0)
      .setRotation(boat.attitude)
      .setAdditionalMassProperties(MOVING_KILOGRAMS, { x: 0, y: 0, z: 0 }, inertia, facing(0))
      .setCanSleep(false),
  );
  const hull = ColliderDesc.capsule(HALF_AXIS_METRES, HULL_RADIUS).setRotation(ALONG_THE_KEEL);
  const towerTop = HULL_RADIUS + BOAT.towerHeight;
  const tower = ColliderDesc.ball(0.4).setTranslation(0, towerTop - 0.4, -BOAT.length / 4);
  for (const part of [hull, tower]) {
    world.createCollider(part.setDensity(0).setCollisionGroups(GROUPS.ours), body);
  }
  return body;
}

function addDiver({ RigidBodyDesc, ColliderDesc }: Rapier, world: World): RigidBody {
  const { height, radius, kilograms } = DIVER_BODY;
  const body = world.createRigidBody(RigidBodyDesc.dynamic().lockRotations().setCanSleep(false));
  const shape = ColliderDesc.capsule(height / 2 - radius, radius)
    .setTranslation(0, height / 2, 0)
    .setMass(kilograms)
    .setFriction(0);
  world.createCollider(shape.setCollisionGroups(GROUPS.ours), body);
  return body;
}

/** A ship under way has her own weight, so that the boat can shove a rowboat aside. */
function addShip(rapier: Rapier, world: World, { setting }: Aboard, force: number): RigidBody {
  const { RigidBodyDesc, ColliderDesc } = rapier;
  const { kind, duty } = setting.forces[force];
  const { hull } = FORCES[kind];
  const afloat = RigidBodyDesc.dynamic().lockRotations().enabledTranslations(true, false, true);
  const body = world.createRigidBody(duty ? afloat.setCanSleep(false) : RigidBodyDesc.fixed());
  const shape = hull && ColliderDesc.convexHull(wedgeCorners(hull));
  if (hull && shape) {
    shape.setMass(wedgeKilograms(hull, hull.draught)).setFriction(0);
    world.createCollider(shape.setCollisionGroups(GROUPS.theirs), body);
  }
  return body;
}

/** Ships and the diver are put in their places on each tick. */
export function buildPatch(rapier: Rapier, aboard: Aboard): Patch {
  const origin = pointOf(aboard.boat);
  // Weight is among the forces.
  const world = new rapier.World({ x: 0, y: 0, z: 0 });
  world.timestep = TICK_SECONDS;
  world.createCollider(bedOf(rapier, aboard).setCollisionGroups(GROUPS.theirs));
  const ships: Patch['ships'] = [];
  for (const { id, solid } of thingsIn(aboard)) {
    if (planGap(solid, origin) > NEAR_METRES) {
      continue;
    }
    if (id.list === 'forces') {
      ships.push({ force: id.index, body: addShip(rapier, world, aboard, id.index) });
    } else {
      world.createCollider(blockOf(rapier, origin, solid).setCollisionGroups(GROUPS.theirs));
    }
  }
  const boat = addBoat(rapier, world, aboard);
  return { world, origin, boat, ships, diver: aboard.boat.diver && addDiver(rapier, world) };
}
