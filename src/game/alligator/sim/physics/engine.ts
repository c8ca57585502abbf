import { cosDegrees, sinDegrees } from '../../../core/maths';
import type { TargetId } from '../../plan/route';
import { diverVelocity } from '../diver';
import type { Aboard } from '../setting';
import type { Unit, Vector } from '../state';
import { TICK_SECONDS } from '../time';
import { coast, isInOpenWater, thingsNear } from './coast';
import { applyForces } from './forces';
import { buildPatch, type Patch, within } from './patch';
import type { Rapier } from './rapier';
import { facing, headingOf } from './vectors';

/**
 * A world rebuilt from the state does not go on quite like one that ran on. So every run rebuilds
 * at the same ticks, and a save is taken up from one of them.
 */
export const REBUILD_TICKS = 100;

/** A smaller change of a ship's velocity is only the rounding to 32 bits. */
const LEAST_SHOVE = 0.01;

function velocityOf({ heading, speed }: Unit): Vector {
  return { x: sinDegrees(heading) * speed, y: 0, z: -cosDegrees(heading) * speed };
}

function plain({ x, y, z }: Vector): Vector {
  return { x, y, z };
}

function writeBodies({ origin, boat: body, diver, ships }: Patch, aboard: Aboard): void {
  const { boat, state } = aboard;
  body.setLinvel(boat.velocity, true);
  body.setAngvel(boat.spin, true);
  if (diver && boat.diver) {
    diver.setTranslation(within(origin, boat.diver), true);
    diver.setLinvel(diverVelocity(aboard, boat.diver), true);
  }
  for (const { force, body: ship } of ships) {
    const unit = state.units[force];
    const keel = { x: unit.x, y: unit.y, elevation: state.tideMetres - unit.draught };
    ship.setTranslation(within(origin, keel), true);
    ship.setRotation(facing(unit.heading), true);
    ship.setLinvel(velocityOf(unit), true);
  }
}

function readBodies({ origin, boat: body, diver, ships }: Patch, { boat, state }: Aboard): void {
  const place = ({ x, y, z }: Vector) => ({ x: origin.x + x, y: origin.y + z, elevation: y });
  const { x, y, z, w } = body.rotation();
  Object.assign(boat, place(body.translation()));
  boat.attitude = { x, y, z, w };
  boat.heading = headingOf(boat.attitude);
  boat.velocity = plain(body.linvel());
  boat.spin = plain(body.angvel());
  if (diver && boat.diver) {
    Object.assign(boat.diver, place(diver.translation()));
  }
  for (const { force, body: ship } of ships.filter((near) => near.body.isDynamic())) {
    const unit = state.units[force];
    const [was, is] = [velocityOf(unit), ship.linvel()];
    if (Math.abs(is.x - was.x) + Math.abs(is.z - was.z) > LEAST_SHOVE) {
      unit.x += (is.x - was.x) * TICK_SECONDS;
      unit.y += (is.z - was.z) * TICK_SECONDS;
    }
  }
}

/** Moves one boat and her diver. The state is the truth: nothing kept here outlives a rebuilding. */
export class Engine {
  readonly #rapier: Rapier;
  #patch: Patch | null = null;
  #near: TargetId[] | null = null;

  constructor(rapier: Rapier) {
    this.#rapier = rapier;
  }

  /** Gives the speed that contacts took from her, level and in metres a second. */
  move(aboard: Aboard): number {
    const { boat, state } = aboard;
    if (state.tick % REBUILD_TICKS === 0) {
      this.clear();
    }
    applyForces(aboard);
    if (isInOpenWater(aboard, (this.#near ??= thingsNear(aboard)))) {
      this.#dropPatch();
      coast(boat);
      return 0;
    }
    if (Boolean(boat.diver) !== Boolean(this.#patch?.diver)) {
      this.#dropPatch();
    }
    const patch = (this.#patch ??= buildPatch(this.#rapier, aboard));
    const free = boat.velocity;
    writeBodies(patch, aboard);
    patch.world.step();
    readBodies(patch, aboard);
    const [east, south] = [boat.velocity.x - free.x, boat.velocity.z - free.z];
    return Math.sqrt(east * east + south * south);
  }

  /** The edges of the collision volumes, as pairs of x, y and z in chart metres. Its world is its own, so looking changes nothing. */
  outlines(aboard: Aboard): Float64Array {
    const patch = buildPatch(this.#rapier, aboard);
    writeBodies(patch, aboard);
    patch.world.propagateModifiedBodyPositionsToColliders();
    const offsets = [patch.origin.x, 0, patch.origin.y];
    const { vertices } = patch.world.debugRender();
    const edges = Float64Array.from(vertices, (value, at) => value + offsets[at % 3]);
    patch.world.free();
    return edges;
  }

  #dropPatch(): void {
    this.#patch?.world.free();
    this.#patch = null;
  }

  /** Frees Rapier's memory. The next move builds anew. */
  clear(): void {
    this.#dropPatch();
    this.#near = null;
  }
}
