import { COLOURS, stained } from '../kit/paint';
import { block, tube } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { hanging, partWay, shifted, SIDES, spread, type Point } from '../kit/space';
import { hullPoint, type HullForm } from './hull';

export interface Mast {
  along: number;
  /** Of the truck above the water, in metres. */
  height: number;
}

const RAKE = 0.05;
const RATLINE_SPACING_METRES = 0.9;
const BRACED_DEGREES = 20;
const TOP = 0.42;
const CROSSTREES = 0.72;

/** The height of each yard as a share of the mast's, and its length as a share of the same. */
const YARDS = [
  { level: 0.37, span: 0.62 },
  { level: 0.56, span: 0.48 },
  { level: 0.77, span: 0.33 },
  { level: 0.9, span: 0.22 },
];

export const SAILCLOTH = stained(COLOURS.canvas, COLOURS.hemp, 0.5);

export function mastPoint(form: HullForm, mast: Mast, share: number): Point {
  const height = mast.height * share;
  return [0, height, (mast.along * form.length) / 2 + height * RAKE];
}

/** Shrouds from several feet to one head, with ratlines across them. */
function shrouds(sketch: Sketch, feet: Point[], head: Point): void {
  for (const foot of feet) {
    sketch.rope([foot, head]);
  }
  const rungs = Math.round((head[1] - feet[0][1]) / RATLINE_SPACING_METRES);
  for (const share of spread(0.08, 0.88, rungs)) {
    const ends = [feet[0], feet[feet.length - 1]].map((foot) => partWay(foot, head, share));
    sketch.rope(ends, 'fine');
  }
}

/** A sail rolled up between two points, pinched by its gaskets and fattest in the middle. */
export function furledSail(sketch: Sketch, from: Point, to: Point, radius: number): void {
  const shares = spread(0, 1, 11);
  const radii = shares.map((share, index) => {
    const pinch = index % 2 === 0 ? 0.62 : 1;
    return radius * pinch * (0.3 + 0.9 * Math.sin(share * Math.PI));
  });
  const path = shares.map((share) => partWay(from, to, share));
  tube(sketch, path, radii, SAILCLOTH, 4);
}

/** The lower mast with its top, channels and shrouds: all that a hulk keeps. */
export function lowerMast(sketch: Sketch, form: HullForm, mast: Mast): void {
  const at = (share: number) => mastPoint(form, mast, share);
  tube(sketch, [at(0.05), at(TOP + 0.07)], [0.52, 0.36], COLOURS.canvas, 6);
  sketch.place({ at: shifted(at(TOP), [0, 0.1, 0.3]), roll: 180 }, () => {
    block(sketch, [0, 0, 0], [4, 0.7, 2.8], COLOURS.tar, 0.3);
  });
  block(sketch, shifted(at(TOP), [0, 0.1, 0.3]), [4, 0.12, 2.8], COLOURS.timber);
  for (const side of SIDES) {
    const feet = spread(0, 0.16, 5).map((aft) =>
      shifted(hullPoint(form, mast.along + aft, form.freeboard - 0.9, side), [side * 0.5, 0, 0]),
    );
    tube(sketch, feet, 0.3, COLOURS.tar, 4);
    shrouds(sketch, feet, shifted(at(TOP), [side * 0.4, 0, 0]));
  }
}

/** The topmast and topgallant mast, their rigging, and four yards with furled sails. */
export function topHamper(sketch: Sketch, form: HullForm, mast: Mast): void {
  const at = (share: number) => shifted(mastPoint(form, mast, share), [0, 0, -0.5]);
  tube(sketch, [at(TOP), at(CROSSTREES + 0.04)], [0.3, 0.22], COLOURS.spar);
  tube(sketch, [at(CROSSTREES - 0.02), at(1)], [0.2, 0.08], COLOURS.spar, 4);
  block(sketch, at(CROSSTREES), [2.2, 0.2, 0.9], COLOURS.tar);
  for (const side of SIDES) {
    const feet = [0, 0.9, 1.8].map((aft) => shifted(at(TOP), [side * 1.9, 0.2, aft]));
    shrouds(sketch, feet, at(CROSSTREES));
    const backstayFoot = hullPoint(form, mast.along + 0.2, form.freeboard, side);
    sketch.rope([backstayFoot, at(CROSSTREES)]);
    sketch.rope([backstayFoot, at(0.96)], 'fine');
  }
  for (const { level, span } of YARDS) {
    sketch.place({ at: shifted(at(level), [0, 0, -0.3]), yaw: BRACED_DEGREES }, () => {
      yard(sketch, span * mast.height);
    });
  }
}

function yard(sketch: Sketch, length: number): void {
  const half = length / 2;
  const radius = 0.08 + length * 0.008;
  const path = [-half, 0, half].map((x): Point => [x, 0, 0]);
  tube(sketch, path, [radius / 2, radius, radius / 2], COLOURS.tar, 4);
  const clew = (side: number): Point => [side * half * 0.9, radius * 1.2, -radius];
  furledSail(sketch, clew(-1), clew(1), radius * 2.1);
  sketch.rope([path[0], [0, length * 0.17, 0.3], path[2]], 'fine');
  for (const end of [path[0], path[2]]) {
    sketch.rope(hanging(end, path[1], 0.9, 4), 'fine');
  }
}
