import {
  Box3,
  BufferGeometry,
  type Color,
  Float32BufferAttribute,
  MathUtils,
  Vector3,
} from 'three';
import type { Assembly } from './assembly';
import type { Point } from './model';
import type { Paint } from './paints';

/** A ball of clay, drawn out into a tapering roll if it has a `to`, or squashed by `scale`. */
export interface Lump {
  at: Point;
  radius: number;
  to?: Point;
  tipRadius?: number;
  scale?: Point;
  /** Scooped out of the lumps before it. */
  isHollow?: boolean;
}

interface Clay {
  lumps: Lump[];
  /** Metres over which lumps melt into each other. */
  blend: number;
  /** The finest detail, in metres. */
  cell: number;
  paint: Paint;
  tint?: (place: Vector3, normal: Vector3) => Color;
  /** Lifts the surface by so many metres. */
  relief?: (place: Vector3) => number;
}

type Field = (place: Vector3) => number;

const CORNERS = Array.from(
  { length: 8 },
  (_, bits) => new Vector3(bits & 1, (bits >> 1) & 1, bits >> 2),
);
const EDGES = CORNERS.flatMap((_, from) =>
  [1, 2, 4].filter((bit) => (from & bit) === 0).map((bit) => [from, from | bit]),
);

/** Each lump and its twin on the other side. */
export function paired(...lumps: Lump[]): Lump[] {
  const flip = ([x, y, z]: Point): Point => [x, y, -z];
  return lumps.flatMap((lump) => [
    lump,
    { ...lump, at: flip(lump.at), to: lump.to && flip(lump.to) },
  ]);
}

function distanceTo({ at, to = at, radius, tipRadius = radius, scale = [1, 1, 1] }: Lump): Field {
  const start = new Vector3(...at);
  const squash = new Vector3(...scale);
  const run = new Vector3(...to).sub(start).divide(squash);
  const runSquared = run.lengthSq() || 1;
  const least = Math.min(...scale);
  const offset = new Vector3();
  return (place) => {
    offset.subVectors(place, start).divide(squash);
    const share = MathUtils.clamp(offset.dot(run) / runSquared, 0, 1);
    const fromCore = offset.addScaledVector(run, -share).length();
    return (fromCore - MathUtils.lerp(radius, tipRadius, share)) * least;
  };
}

function melt(one: number, other: number, blend: number): number {
  const overlap = Math.max(blend - Math.abs(one - other), 0);
  return Math.min(one, other) - overlap ** 2 / (4 * blend);
}

function fieldOf({ lumps, blend }: Clay): Field {
  const fields = lumps.map(distanceTo);
  return (place) => {
    let nearest = 1000;
    for (let index = 0; index < lumps.length; index++) {
      const metres = fields[index](place);
      nearest = lumps[index].isHollow
        ? -melt(-nearest, metres, blend / 2)
        : melt(nearest, metres, blend);
    }
    return nearest;
  };
}

function boundsOf({ lumps, blend, cell }: Clay): Box3 {
  const bounds = new Box3();
  for (const { at, to = at, radius, tipRadius = radius, scale = [1, 1, 1] } of lumps) {
    const size = new Vector3(...scale).multiplyScalar(2 * Math.max(radius, tipRadius));
    for (const end of [at, to]) {
      bounds.union(new Box3().setFromCenterAndSize(new Vector3(...end), size));
    }
  }
  return bounds.expandByScalar(blend + 2 * cell);
}

/** Naive surface nets: a corner in each cell that the surface crosses, joined to its neighbours. */
function net(clay: Clay): BufferGeometry {
  const { cell } = clay;
  const field = fieldOf(clay);
  const bounds = boundsOf(clay);
  const counts = bounds.getSize(new Vector3()).divideScalar(cell).ceil();
  const strides = new Vector3(1, counts.x, counts.x * counts.y);
  const placeOf = (index: number) =>
    new Vector3(
      index % counts.x,
      Math.floor(index / strides.y) % counts.y,
      Math.floor(index / strides.z),
    )
      .multiplyScalar(cell)
      .add(bounds.min);
  const distances = new Float32Array(strides.z * counts.z);
  for (let index = 0; index < distances.length;) {
    const metres = field(placeOf(index));
    // Far from the surface only the sign matters, and it holds for the next cells of the row.
    const clear = Math.min(
      Math.floor(Math.abs(metres) / cell / 2) - 1,
      counts.x - (index % counts.x),
    );
    const end = index + Math.max(1, clear);
    distances.fill(metres, index, end);
    index = end;
  }

  const steps = CORNERS.map((corner) => corner.dot(strides));
  const numbers = new Int32Array(distances.length);
  const places: Vector3[] = [];
  const indices: number[] = [];
  for (let index = 0; index < distances.length - steps[7]; index++) {
    if (Math.abs(distances[index]) > 3 * cell) {
      continue;
    }
    const values = steps.map((step) => distances[index + step]);
    const crossed = EDGES.filter(([from, to]) => values[from] < 0 !== values[to] < 0);
    if (crossed.length === 0) {
      continue;
    }
    const middle = new Vector3();
    for (const [from, to] of crossed) {
      middle.add(
        CORNERS[from].clone().lerp(CORNERS[to], values[from] / (values[from] - values[to])),
      );
    }
    numbers[index] = places.length;
    places.push(placeOf(index).addScaledVector(middle, cell / crossed.length));
    for (const [, to] of crossed.filter(([from]) => from === 0)) {
      const axis = Math.log2(to);
      const one = strides.getComponent((axis + 1) % 3);
      const other = strides.getComponent((axis + 2) % 3);
      const quad = [0, one, one + other, other].map((step) => numbers[index - step]);
      const [first, second, third, fourth] = values[0] < 0 ? quad : quad.toReversed();
      indices.push(first, second, third, first, third, fourth);
    }
  }
  return new BufferGeometry().setFromPoints(places).setIndex(indices);
}

/** Melts lumps into one smooth surface. The result can be added to any number of poses. */
export function sculpt(clay: Clay): (assembly: Assembly) => void {
  let geometry: BufferGeometry | undefined;
  return (assembly) => {
    geometry ??= finish(net(clay), clay);
    assembly.add(geometry.clone(), { paint: clay.paint });
  };
}

function finish(geometry: BufferGeometry, { tint, relief }: Clay): BufferGeometry {
  geometry.computeVertexNormals();
  const places = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const tints: number[] = [];
  for (let index = 0; index < places.count; index++) {
    const place = new Vector3().fromBufferAttribute(places, index);
    const normal = new Vector3().fromBufferAttribute(normals, index);
    tints.push(...(tint?.(place, normal).toArray() ?? [1, 1, 1]));
    place.addScaledVector(normal, relief?.(place) ?? 0);
    places.setXYZ(index, place.x, place.y, place.z);
  }
  geometry.computeVertexNormals();
  return geometry.setAttribute('tint', new Float32BufferAttribute(tints, 3));
}
