// What limbs and blades share: a skin over rings that follow a curve.
import { BufferGeometry, CatmullRomCurve3, Color, Float32BufferAttribute, Vector3 } from 'three';
import type { Assembly } from './assembly';
import type { Point } from './model';
import type { Paint } from './paints';

/** A place on a swept surface, in terms that stay the same however it bends. */
export interface Spot {
  along: number;
  /** Radians from the back, up to pi at the belly on either side. */
  around: number;
  /** 1 on the back, -1 on the belly. */
  back: number;
  /** Where it would be if the surface lay straight. */
  rest: Vector3;
}

export interface Finish {
  paint: Paint;
  tint?: (spot: Spot) => Color;
}

interface Corner {
  place: Vector3;
  spot: Spot;
}

const WHITE = new Color('#ffffff');
export function curveThrough(points: readonly Point[]): CatmullRomCurve3 {
  return new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
}

/** Joins rings of equally many corners into a smooth tube. */
export function wrap(assembly: Assembly, rings: Corner[][], { paint, tint }: Finish): void {
  const sides = rings[0].length;
  const indices: number[] = [];
  for (let start = 0; start < (rings.length - 1) * sides; start += sides) {
    for (let side = 0; side < sides; side++) {
      const here = start + side;
      const beside = start + ((side + 1) % sides);
      indices.push(here, beside, beside + sides, here, beside + sides, here + sides);
    }
  }
  const corners = rings.flat();
  const tints = corners.flatMap(({ spot }) => (tint?.(spot) ?? WHITE).toArray());
  const geometry = new BufferGeometry().setFromPoints(corners.map(({ place }) => place));
  geometry.setAttribute('tint', new Float32BufferAttribute(tints, 3));
  geometry.setIndex(indices);
  geometry.computeVertexNormals();
  assembly.add(geometry, { paint });
}
