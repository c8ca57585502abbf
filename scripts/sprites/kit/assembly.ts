import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  MathUtils,
  Matrix4,
  Quaternion,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Pair, Point } from './model';
import type { Paint } from './paints';

/** Thinner rods are square and have no end caps. */
const WIRE_METRES = 0.1;
const ORIGIN: Point = [0, 0, 0];
const UP = new Vector3(0, 1, 0);
/** Faces that meet at less than this are shaded as one curved surface. */
const CREASE_RADIANS = MathUtils.degToRad(27);

/** Angles are in degrees: `turn` to starboard, `pitch` bow up, `roll` starboard down. */
export interface Placement {
  at?: Point;
  turn?: number;
  pitch?: number;
  roll?: number;
  scale?: number | Point;
}

interface Part extends Placement {
  paint: Paint;
}

interface PaintedSolid {
  geometry: BufferGeometry;
  paint: Paint;
}

function matrixFor({ at = ORIGIN, turn = 0, pitch = 0, roll = 0, scale = 1 }: Placement): Matrix4 {
  const [x, y, z] = [roll, -turn, pitch].map((degrees) => MathUtils.degToRad(degrees));
  return new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().setFromEuler(new Euler(x, y, z, 'YZX')),
    typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale),
  );
}

/** Collects painted solids into one mesh. */
export class Assembly {
  readonly #parts: PaintedSolid[];
  readonly #matrix: Matrix4;

  constructor(parts: PaintedSolid[] = [], matrix = new Matrix4()) {
    this.#parts = parts;
    this.#matrix = matrix;
  }

  /** The same assembly with its origin moved. */
  placed(placement: Placement): Assembly {
    return this.transformed(matrixFor(placement));
  }

  transformed(matrix: Matrix4): Assembly {
    return new Assembly(this.#parts, this.#matrix.clone().multiply(matrix));
  }

  /** Builds parts as usual, and then passes each one's paint through `change`. */
  repainted(change: (paint: Paint) => Paint, build: () => void): void {
    const first = this.#parts.length;
    build();
    const changed = new Map<Paint, Paint>();
    for (const part of this.#parts.slice(first)) {
      const paint = changed.get(part.paint) ?? change(part.paint);
      changed.set(part.paint, paint);
      part.paint = paint;
    }
  }

  /** What is built to starboard on the result appears on the given side. */
  onSide(side: number): Assembly {
    return this.placed({ scale: [1, 1, side] });
  }

  add(solid: BufferGeometry, { paint, ...placement }: Part): void {
    const geometry = solid.index ? solid.toNonIndexed() : solid;
    geometry.deleteAttribute('uv');
    const matrix = this.placed(placement).#matrix;
    geometry.applyMatrix4(matrix);
    // A mirror turns faces inside out, and the shader reverses the normals of such faces.
    if (matrix.determinant() < 0) {
      geometry.getAttribute('normal').applyMatrix4(new Matrix4().makeScale(-1, -1, -1));
    }
    if (!geometry.hasAttribute('tint')) {
      const white = new Float32Array(geometry.getAttribute('position').count * 3).fill(1);
      geometry.setAttribute('tint', new Float32BufferAttribute(white, 3));
    }
    this.#parts.push({ geometry, paint });
  }

  /** Stands on `at`. */
  box({ size, ...part }: Part & { size: Point }): void {
    this.add(new BoxGeometry(...size).translate(0, size[1] / 2, 0), part);
  }

  ball({ radius, ...part }: Part & { radius: number }): void {
    const segments = radius < 0.2 ? 8 : 24;
    this.add(new SphereGeometry(radius, segments, segments / 2), part);
  }

  /** Faces to starboard. */
  ring({ radius, thickness, ...part }: Part & { radius: number; thickness: number }): void {
    this.add(new TorusGeometry(radius, thickness / 2, 6, 32), part);
  }

  rod(options: { from: Point; to: Point; radius: number; tipRadius?: number; paint: Paint }): void {
    const { from, to, radius, tipRadius = radius, paint } = options;
    const run = new Vector3(...to).sub(new Vector3(...from));
    const length = run.length();
    const isWire = radius < WIRE_METRES;
    const sides = isWire ? 4 : MathUtils.clamp(Math.ceil(radius * 30) * 2, 8, 24);
    const geometry = new CylinderGeometry(tipRadius, radius, length, sides, 1, isWire);
    geometry.translate(0, length / 2, 0);
    geometry.applyQuaternion(new Quaternion().setFromUnitVectors(UP, run.normalize()));
    this.add(geometry, { at: from, paint });
  }

  /** Rods from point to point. */
  line({ points, radius, paint }: { points: Point[]; radius: number; paint: Paint }): void {
    for (let index = 1; index < points.length; index++) {
      this.rod({ from: points[index - 1], to: points[index], radius, paint });
    }
  }

  /** Spins [radius, height] pairs about the upright. */
  lathe({ profile, sides = 20, ...part }: Part & { profile: Pair[]; sides?: number }): void {
    const points = profile.map((pair) => new Vector2(...pair));
    this.add(creased(new LatheGeometry(points, sides)), part);
  }

  /** A side view of [forward, up] pairs, given a thickness. */
  plate({ outline, thickness, ...part }: Part & { outline: Pair[]; thickness: number }): void {
    const shape = new Shape(outline.map((pair) => new Vector2(...pair)));
    const geometry = new ExtrudeGeometry(shape, { depth: thickness, bevelEnabled: false });
    this.add(geometry.translate(0, 0, -thickness / 2), part);
  }

  /** Stretches a surface over rows of equally many points. */
  skin({ rows, ...part }: Part & { rows: Point[][] }): void {
    const corners: Point[] = [];
    for (let row = 1; row < rows.length; row++) {
      const [lower, upper] = [rows[row - 1], rows[row]];
      for (let index = 1; index < lower.length; index++) {
        corners.push(lower[index - 1], lower[index], upper[index]);
        corners.push(lower[index - 1], upper[index], upper[index - 1]);
      }
    }
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
    this.add(creased(geometry), part);
  }

  /** The attribute `paintNumber` counts into `paints` from 1. */
  merge(): { geometry: BufferGeometry; paints: Paint[] } {
    const paints = [...new Set(this.#parts.map(({ paint }) => paint))];
    const solids = this.#parts.map(({ geometry, paint }) => {
      const numbers = new Float32Array(geometry.getAttribute('position').count);
      numbers.fill(paints.indexOf(paint) + 1);
      return geometry.setAttribute('paintNumber', new Float32BufferAttribute(numbers, 1));
    });
    return { geometry: mergeGeometries(solids), paints };
  }
}

function creased(geometry: BufferGeometry): BufferGeometry {
  return toCreasedNormals(geometry, CREASE_RADIANS);
}
