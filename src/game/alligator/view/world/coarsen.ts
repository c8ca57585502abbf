// A model's level of detail: triangles too small to be seen are not drawn.
import { type BufferGeometry, type Mesh, Sphere, Triangle, Vector2 } from 'three';

/** Triangles are ranked by their size. Each rank is half the size of the one before. */
const LARGEST_RANK_METRES = 8;
const RANKS = 9;
const LEAST_PIXELS = 2.2;
const FEWEST_TRIANGLES = 200;
/** A sliver, such as one side of a rope, counts as no longer than this many times the root of its area. */
const SLIVER_FACTOR = 3.5;

function sizeOf(triangle: Triangle): number {
  const { a, b, c } = triangle;
  const longest = Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a));
  return Math.min(longest, SLIVER_FACTOR * Math.sqrt(triangle.getArea()));
}

function rankOf(metres: number): number {
  return Math.min(RANKS - 1, Math.max(0, Math.ceil(Math.log2(LARGEST_RANK_METRES / metres))));
}

/** Puts the largest triangles first, and gives the number of indices up to the end of each rank. */
export function rankTriangles(geometry: BufferGeometry, indices: ArrayLike<number>): number[] {
  const ranks = Array.from({ length: RANKS }, (): number[] => []);
  const triangle = new Triangle();
  for (let first = 0; first < indices.length; first += 3) {
    const [one, two, three] = [indices[first], indices[first + 1], indices[first + 2]];
    triangle.setFromAttributeAndIndices(geometry.attributes.position, one, two, three);
    ranks[rankOf(sizeOf(triangle))].push(one, two, three);
  }
  geometry.setIndex(ranks.flat());
  let count = 0;
  return ranks.map((rank) => (count += rank.length));
}

export function coarsenWithRange(mesh: Mesh): void {
  const { geometry } = mesh;
  if (!geometry.index || geometry.index.count < 3 * FEWEST_TRIANGLES) {
    return;
  }
  const counts = rankTriangles(geometry, geometry.index.array);
  const bounds = new Sphere();
  const size = new Vector2();
  // This runs for the mirror image as well, which is smaller and so takes fewer.
  mesh.onBeforeRender = (renderer, _scene, camera) => {
    const height = renderer.getRenderTarget()?.height ?? renderer.getSize(size).y;
    const pixelsPerRadian = (camera.projectionMatrix.elements[5] * height) / 2;
    bounds.copy(geometry.boundingSphere ?? bounds).applyMatrix4(mesh.matrixWorld);
    const metres = Math.max(0, bounds.distanceToPoint(camera.position));
    const leastEdge =
      (LEAST_PIXELS * metres) / pixelsPerRadian / mesh.matrixWorld.getMaxScaleOnAxis();
    geometry.setDrawRange(0, counts[rankOf(leastEdge)]);
  };
}
