import { ShapeUtils, Vector2, Vector3 } from 'three';
import type { Paint } from './paint';
import type { Sketch, Vertex } from './sketch';
import { vector, type Point } from './space';

const NO_AREA = 1e-12;

/** A flat polygon, seen from the side that `facing` points to, or from both. */
export function face(
  sketch: Sketch,
  corners: readonly Point[],
  paint: Paint,
  facing: Point | 'both',
): void {
  const positions = corners.map(vector);
  const normal = areaVector(positions);
  if (facing === 'both' || normal.dot(vector(facing)) >= 0) {
    polygon(sketch, positions, paint);
  }
  if (facing === 'both' || normal.dot(vector(facing)) < 0) {
    polygon(sketch, positions.toReversed(), paint);
  }
}

/** A flat polygon, seen from the side on which its corners run anticlockwise. */
export function polygon(sketch: Sketch, corners: readonly Vector3[], paint: Paint): void {
  const normal = areaVector(corners);
  if (normal.lengthSq() < NO_AREA) {
    return;
  }
  normal.normalize();
  const isLevel = Math.abs(normal.y) > 0.98;
  const along = isLevel ? new Vector3(0, 0, 1) : new Vector3(normal.z, 0, -normal.x).normalize();
  const across = normal.clone().cross(along);
  const vertices = corners.map((position): Vertex => ({
    position,
    normal,
    uv: [position.dot(along), position.dot(across)],
  }));
  const outline = vertices.map(({ uv }) => new Vector2(...uv));
  sketch.add(vertices, ShapeUtils.triangulateShape(outline, []).flat(), paint);
}

/** Points out of the polygon's front, and is twice its area long. */
export function areaVector(corners: readonly Vector3[]): Vector3 {
  const sum = new Vector3();
  corners.forEach((corner, index) => {
    sum.add(corner.clone().cross(corners[(index + 1) % corners.length]));
  });
  return sum;
}
