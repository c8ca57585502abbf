// Finds room for signs, clear of each other and of the things that they name.
import { type Box, overlaps, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { grown } from '../../sheet/boxes';

export interface Wanted {
  /** Where its stem begins. */
  foot: Point;
  width: number;
  height: number;
  /** It would rather stand under its foot than over it. */
  hangs: boolean;
}

const STEM = { least: 9, most: 249, step: 6 };
const GAP = 3;

/** The best first. */
function placesFor({ foot, width, height, hangs }: Wanted, field: Box): Box[] {
  const x = clamp(foot.x - width / 2, field.x, field.x + field.width - width);
  const stems = Array.from(
    { length: (STEM.most - STEM.least) / STEM.step },
    (_, step) => STEM.least + step * STEM.step,
  );
  const over = stems.map((stem) => foot.y - stem - height);
  const under = stems.map((stem) => foot.y + stem);
  return (hangs ? [...under, ...over] : [...over, ...under]).map((y) => ({
    x,
    y: clamp(y, field.y, field.y + field.height - height),
    width,
    height,
  }));
}

/** The first come first. One covers a thing only if it must, and another sign never: then it is null. */
export function placeSigns(
  signs: readonly Wanted[],
  things: readonly Box[],
  field: Box,
): (Box | null)[] {
  const taken: Box[] = [];
  return signs.map((sign) => {
    const free = placesFor(sign, field).filter(
      (box) => !taken.some((one) => overlaps(grown(box, GAP), one)),
    );
    const place =
      free.find((box) => !things.some((thing) => overlaps(grown(box, GAP), thing))) ?? free.at(0);
    if (place) {
      taken.push(place);
    }
    return place ?? null;
  });
}
