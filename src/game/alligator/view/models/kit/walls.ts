import { Vector2 } from 'three';
import { face } from './face';
import { mountedGun } from './fittings';
import { COLOURS, stained, type Paint } from './paint';
import type { Sketch } from './sketch';
import { skin } from './skin';
import { spread, UP, type Point } from './space';

/** The corners of a work on the ground, clockwise as seen from above. */
export type Plan = readonly (readonly [x: number, z: number])[];

/** A cut through a wall from its outer foot inwards; `paint` covers the stretch up to this step. */
export interface Step {
  inset: number;
  height: number;
  paint: Paint;
}

/** Walls reach this far below their origin, so that they stand on uneven ground. */
export const FOOTING_METRES = 3;

export const TURF = stained(COLOURS.turf, COLOURS.earth, 0.55);
export const BARE_EARTH = stained(COLOURS.earth, COLOURS.sand, 0.8);

export function regularPlan(corners: number, radius: number): Plan {
  return spread(0, 2 * Math.PI, corners + 1)
    .slice(1)
    .map((angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)]);
}

/** The plan's outline moved `inset` metres inwards, with mitred corners. */
export function outlineOf(plan: Plan, inset: number, height: number): Point[] {
  const corners = plan.map((corner) => new Vector2(...corner));
  const inwardOf = (from: Vector2, to: Vector2) =>
    new Vector2(from.y - to.y, to.x - from.x).normalize();
  return corners.map((corner, index) => {
    const before = inwardOf(corners[(index + corners.length - 1) % corners.length], corner);
    const after = inwardOf(corner, corners[(index + 1) % corners.length]);
    const mitre = before.clone().add(after);
    mitre.multiplyScalar(inset / (1 + before.dot(after))).add(corner);
    return [mitre.x, height, mitre.y];
  });
}

/** Runs a wall round the plan, and floors what it encloses with `floor`. */
export function rampart(sketch: Sketch, plan: Plan, steps: Step[], floor?: Paint): void {
  const rows = steps.map(({ inset, height }) => outlineOf(plan, inset, height));
  const paints = steps.map(({ paint }) => paint);
  const footing = outlineOf(plan, steps[0].inset, -FOOTING_METRES);
  const turned = [footing, ...rows].map((row) => row.toReversed());
  skin(sketch, turned, paints, { isClosed: true, facing: 'asDrawn', finish: 'faceted' });
  if (floor) {
    face(sketch, rows[rows.length - 1], floor, UP);
  }
}

/** Calls `draw` about every `spacing` metres along each wall, placed there with -z outwards. */
export function alongWalls(sketch: Sketch, plan: Plan, spacing: number, draw: () => void): void {
  plan.forEach(([x, z], index) => {
    const [nextX, nextZ] = plan[(index + 1) % plan.length];
    const length = Math.hypot(nextX - x, nextZ - z);
    const count = Math.floor(length / spacing);
    const yaw = (Math.atan2(z - nextZ, nextX - x) * 180) / Math.PI;
    sketch.place({ at: [x, 0, z], yaw }, () => {
      for (let place = 0.5; place < count; place++) {
        sketch.place({ at: [(place * length) / count, 0, 0] }, draw);
      }
    });
  });
}

/** Heavy guns that fire over the walls. */
export function barbetteGuns(sketch: Sketch, plan: Plan, spacing: number, at: Point): void {
  alongWalls(sketch, plan, spacing, () => sketch.place({ at }, () => mountedGun(sketch, 4.4)));
}

/** An opening in a wall that faces -z, with its sill at `sill`. */
export function opening(sketch: Sketch, sill: Point, width: number, height: number, paint: Paint) {
  const [x, y, z] = sill;
  const corners: Point[] = [
    [x - width / 2, y, z],
    [x + width / 2, y, z],
    [x + width / 2, y + height, z],
    [x - width / 2, y + height, z],
  ];
  face(sketch, corners, paint, [0, 0, -1]);
}
