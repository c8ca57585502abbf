import { solidMesh, type Copyable } from '../kit/model';
import { COLOURS, mix, speckle } from '../kit/paint';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, type Point } from '../kit/space';

/** A boulder of about a metre's radius, sunk to its waist at the origin. */
export function boulder(sketch: Sketch, seed: number): void {
  const rings = [-0.5, 0.15, 0.62, 0.8].map((y, ring) =>
    around(6).map((angle): Point => {
      const lump = speckle([angle, y, seed]);
      const radius = [0.8, 1, 0.62, 0][ring] * (0.7 + 0.55 * lump);
      const rise = radius === 0 ? 0 : 0.3 * (speckle([seed, angle, y]) - 0.5);
      return [
        radius * Math.sin(angle + ring * 0.3),
        y + rise,
        radius * Math.cos(angle + ring * 0.3),
      ];
    }),
  );
  const stone = (point: Point) =>
    mix(COLOURS.slime, COLOURS.granite, point[1] * 0.6 + 0.4 * speckle(point));
  skin(sketch, rings, stone, { isClosed: true, finish: 'faceted' });
}

export function buildRock(seed: number): Copyable {
  const sketch = new Sketch();
  boulder(sketch, seed);
  return { root: solidMesh(sketch) };
}
