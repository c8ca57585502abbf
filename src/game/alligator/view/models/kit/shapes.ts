import { Vector3 } from 'three';
import { face } from './face';
import type { Paint } from './paint';
import type { Sketch } from './sketch';
import { skin, type Paints, type SkinOptions } from './skin';
import { around, pointOf, spread, UP, vector, type Point } from './space';

export type Profile = readonly (readonly [radius: number, height: number])[];

/** Turns a profile about the y axis. Drawn from the bottom up, it is seen from outside. */
export function lathe(
  sketch: Sketch,
  profile: Profile,
  paints: Paints,
  sides = 8,
  finish: SkinOptions['finish'] = 'smooth',
): void {
  const rings = profile.map(([radius, y]) =>
    around(sides).map((angle): Point => [radius * Math.sin(angle), y, radius * Math.cos(angle)]),
  );
  skin(sketch, rings, paints, { isClosed: true, facing: 'asDrawn', finish });
}

/** A pipe along a path, with one radius or one for each point. Its ends are open. */
export function tube(
  sketch: Sketch,
  path: readonly Point[],
  radii: number | readonly number[],
  paints: Paints,
  sides = 5,
): void {
  const points = path.map(vector);
  const sideways = new Vector3();
  const rings = points.map((centre, index) => {
    const ahead = (points[index + 1] ?? centre).clone().sub(points[index - 1] ?? centre);
    ahead.normalize();
    if (index === 0) {
      sideways.set(...(Math.abs(ahead.x) < 0.9 ? ([1, 0, 0] as const) : UP));
    }
    sideways.projectOnPlane(ahead).normalize();
    const radius = typeof radii === 'number' ? radii : radii[index];
    return around(sides).map((angle) =>
      pointOf(sideways.clone().applyAxisAngle(ahead, angle).multiplyScalar(radius).add(centre)),
    );
  });
  skin(sketch, rings, paints, { isClosed: true, facing: 'asDrawn' });
}

/** A squared timber or bar between two points. */
export function beam(sketch: Sketch, from: Point, to: Point, width: number, paint: Paint): void {
  tube(sketch, [from, to], width * Math.SQRT1_2, paint, 4);
}

/** A box with no bottom, standing on `foot`. Its top is `taper` times as wide as its base. */
export function block(sketch: Sketch, foot: Point, size: Point, paint: Paint, taper = 1): void {
  const [x, y, z] = foot;
  const [width, height, length] = size;
  const outline = (level: number, share: number): Point[] => [
    [x - (share * width) / 2, level, z + (share * length) / 2],
    [x + (share * width) / 2, level, z + (share * length) / 2],
    [x + (share * width) / 2, level, z - (share * length) / 2],
    [x - (share * width) / 2, level, z - (share * length) / 2],
  ];
  const top = outline(y + height, taper);
  skin(sketch, [outline(y, 1), top], paint, { isClosed: true, finish: 'faceted' });
  face(sketch, top, paint, UP);
}

export function ball(sketch: Sketch, at: Point, radii: number | Point, paint: Paint, sides = 6) {
  const latitudes = spread(0, Math.PI, Math.ceil(sides / 2) + 1);
  const profile: Profile = latitudes.map((angle) => [Math.sin(angle), -Math.cos(angle)]);
  sketch.place({ at, scale: radii }, () => lathe(sketch, profile, paint, sides));
}

/** A round port of glass in a raised rim, looking up the y axis. */
export function porthole(sketch: Sketch, radius: number, rim: Paint, glass: Paint, sides = 8) {
  const profile: Profile = [
    [radius * 1.4, -radius * 0.4],
    [radius * 1.25, radius * 0.3],
    [radius, radius * 0.2],
    [0, radius * 0.3],
  ];
  lathe(sketch, profile, [rim, rim, glass], sides, 'creased');
}
