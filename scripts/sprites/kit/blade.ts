import { Vector3 } from 'three';
import type { Assembly } from './assembly';
import { type Point, spread } from './model';
import { curveThrough, type Finish, wrap } from './sweep';

/** A fin or a wing between two edges that run from root to tip. `thickness` is a share of the chord. */
export function blade(
  assembly: Assembly,
  options: Finish & { leading: Point[]; trailing: Point[]; thickness: number; rings?: number },
): void {
  const { thickness, rings = 28 } = options;
  const leading = curveThrough(options.leading);
  const trailing = curveThrough(options.trailing);
  const span = leading.getLength();
  const hoops = spread(0, 1, rings + 1).map((along) => {
    const front = leading.getPoint(along);
    const chord = trailing.getPoint(along).sub(front);
    const outwards = leading.getTangent(along).add(trailing.getTangent(along));
    const upwards = chord
      .clone()
      .cross(outwards)
      .setLength(chord.length() * thickness);
    return spread(-Math.PI, Math.PI, 25)
      .slice(1)
      .map((angle) => {
        const aft = (1 - Math.sin(angle)) / 2;
        const back = Math.cos(angle);
        const rise = back * (0.7 - 0.5 * aft);
        const place = front.clone().addScaledVector(chord, aft).addScaledVector(upwards, rise);
        const rest = new Vector3(along * span, back, aft * chord.length());
        return { place, spot: { along, around: Math.abs(angle), back, rest } };
      });
  });
  wrap(assembly, hoops, options);
}
