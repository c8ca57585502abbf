import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Assembly } from './assembly';
import { type Point, spread } from './model';
import { curveThrough, type Finish, type Spot, wrap } from './sweep';

/** Metres from the spine at a share of the way along it. The width defaults to the height. */
export type Girth = readonly [along: number, halfHeight: number, halfWidth?: number];

const JOINTS = 200;

/** A cubic through [x, y] knots that never overshoots them. */
function fair(knots: number[][], x: number): number {
  const next = Math.max(
    1,
    knots.findIndex(([knot]) => knot >= x),
  );
  const slopeTo = (index: number) => {
    const end = MathUtils.clamp(index, 1, knots.length - 1);
    return (knots[end][1] - knots[end - 1][1]) / (knots[end][0] - knots[end - 1][0]);
  };
  const slopeAt = (index: number) => {
    const product = slopeTo(index) * slopeTo(index + 1);
    return product > 0 ? (2 * product) / (slopeTo(index) + slopeTo(index + 1)) : 0;
  };
  const [fromX, fromY] = knots[next - 1];
  const [toX, toY] = knots[next];
  const share = (x - fromX) / (toX - fromX);
  const bow = slopeAt(next - 1) * (1 - share) - slopeAt(next) * share;
  const eased = MathUtils.lerp(fromY, toY, MathUtils.smoothstep(share, 0, 1));
  return eased + bow * share * (1 - share) * (toX - fromX);
}

/** An oval section swept along a spine: a body, an arm, a fuselage. */
export class Limb {
  readonly length: number;
  /** At each, x runs along the spine, y out of the back and z across. */
  readonly #joints: Matrix4[];
  /** Girths are faired as squares, which rounds an end that closes. */
  readonly #squares: number[][][];

  constructor(options: { spine: readonly Point[]; girth: Girth[]; across?: Point }) {
    const curve = curveThrough(options.spine);
    const across = new Vector3(...(options.across ?? [0, 0, 1]));
    this.length = curve.getLength();
    this.#joints = spread(0, 1, JOINTS + 1).map((along) => {
      const ahead = curve.getTangentAt(along);
      across.projectOnPlane(ahead).normalize();
      const back = across.clone().cross(ahead);
      return new Matrix4().makeBasis(ahead, back, across).setPosition(curve.getPointAt(along));
    });
    this.#squares = [
      options.girth.map(([along, height]) => [along, height ** 2]),
      options.girth.map(([along, height, width = height]) => [along, width ** 2]),
    ];
  }

  /** Half the height and half the width. */
  girthAt(along: number): number[] {
    return this.#squares.map((knots) => Math.sqrt(Math.max(fair(knots, along), 0)));
  }

  /** The assembly moved onto the spine, with x along it and y out of the back. */
  joint(assembly: Assembly, along: number): Assembly {
    return assembly.transformed(this.#joints[Math.round(along * JOINTS)]);
  }

  /** The assembly moved onto the skin, with x along the spine and y outwards. */
  onSkin(assembly: Assembly, along: number, aroundDegrees: number): Assembly {
    const [height, width] = this.girthAt(along);
    const around = MathUtils.degToRad(aroundDegrees);
    const at: Point = [0, Math.cos(around) * height, Math.sin(around) * width];
    return this.joint(assembly, along).placed({ at, roll: aroundDegrees });
  }

  /** A point `rise` metres out of the back from the spine. */
  pointAt(along: number, rise = 0): Point {
    return this.#bend(along, new Vector3(0, rise, 0)).toArray();
  }

  /** `relief` lifts the skin by so many metres. */
  build(
    assembly: Assembly,
    options: Finish & { rings?: number; sides?: number; relief?: (spot: Spot) => number },
  ): void {
    const { rings = 32, sides = 16, relief } = options;
    const angles = spread(-Math.PI, Math.PI, sides + 1).slice(1);
    const hoops = spread(0, 1, rings + 1).map((along) => {
      const [height, width] = this.girthAt(along);
      return angles.map((angle) => {
        const back = Math.cos(angle);
        const offset = new Vector3(0, back * height, Math.sin(angle) * width);
        const rest = offset.clone().setX(along * this.length);
        const spot = { along, around: Math.abs(angle), back, rest };
        offset.setLength(offset.length() + (relief?.(spot) ?? 0));
        return { place: this.#bend(along, offset), spot };
      });
    });
    wrap(assembly, hoops, options);
  }

  #bend(along: number, offset: Vector3): Vector3 {
    const index = Math.min(Math.floor(along * JOINTS), JOINTS - 1);
    const before = offset.clone().applyMatrix4(this.#joints[index]);
    const after = offset.clone().applyMatrix4(this.#joints[index + 1]);
    return before.lerp(after, along * JOINTS - index);
  }
}

/** A curved spike, tooth or drip that tapers from its root to a point. */
export function thorn(
  assembly: Assembly,
  { spine, radius, ...finish }: Finish & { spine: Point[]; radius: number },
): void {
  const girth: Girth[] = [
    [0, radius],
    [0.5, radius * 0.58],
    [0.85, radius * 0.2],
    [1, 0],
  ];
  const across: Point = [0.3, 0.2, 1];
  new Limb({ spine, girth, across }).build(assembly, { ...finish, rings: 6, sides: 7 });
}

/** A spine in the upright plane, which climbs at `degreesAt` each share of its length. */
export function bentSpine(length: number, degreesAt: (along: number) => number): Point[] {
  const steps = 48;
  const spine: Point[] = [[0, 0, 0]];
  for (let step = 0; step < steps; step++) {
    const [x, y] = spine[step];
    const slope = MathUtils.degToRad(degreesAt((step + 0.5) / steps));
    const stride = length / steps;
    spine.push([x + Math.cos(slope) * stride, y + Math.sin(slope) * stride, 0]);
  }
  return spine;
}
