import { COLOURS, graded } from '../kit/paint';
import { beam, block, lathe, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { shifted, SIDES, spread, type Point } from '../kit/space';
import { decking, hullPoint, planking, type HullForm } from './hull';

/** A banded, stayed smokestack with its steam pipe. Returns its mouth. */
export function funnel(sketch: Sketch, foot: Point, radius: number, height: number, band: number) {
  const profile: Profile = [
    [1.35, 0],
    [1, 0.08],
    [1, 0.72],
    [1, 0.82],
    [1, 0.95],
    [1.2, 1],
    [0, 0.94],
  ];
  const sooty = graded(COLOURS.iron, COLOURS.soot, 0.2, 1.3);
  sketch.place({ at: foot, scale: [radius, height, radius] }, () => {
    lathe(sketch, profile, [sooty, sooty, band, sooty, sooty, COLOURS.soot], 10, 'creased');
  });
  const pipeFoot = shifted(foot, [0, 0, radius * 1.35]);
  tube(sketch, [pipeFoot, shifted(pipeFoot, [0, height * 0.8, 0])], radius / 7, COLOURS.copper, 4);
  for (const side of SIDES) {
    const collar = shifted(foot, [side * radius, height * 0.72, 0]);
    const [fore, aft] = SIDES.map((end) =>
      shifted(foot, [side * radius * 2, 0, end * height * 0.6]),
    );
    sketch.rope([fore, collar, aft], 'fine');
  }
  return shifted(foot, [0, height, 0]);
}

export function ventilator(sketch: Sketch, foot: Point, height: number): void {
  const path: Point[] = [
    [0, 0, 0],
    [0, 0.7, 0],
    [0, 0.9, -0.08],
    [0, 0.95, -0.28],
    [0, 0.95, -0.2],
  ];
  const paints = [COLOURS.iron, COLOURS.iron, COLOURS.iron, 0x7c2a20];
  sketch.place({ at: foot, scale: height }, () => {
    tube(sketch, path, [0.11, 0.11, 0.15, 0.22, 0], paints, 6);
  });
}

/** A ship's boat with her keel on the origin. */
export function stowedBoat(sketch: Sketch, length: number): void {
  const form: HullForm = {
    length,
    beam: length * 0.27,
    draught: length * 0.06,
    freeboard: length * 0.06,
    sheer: length * 0.03,
    tumblehome: 0,
    transom: 0.5,
    rake: 0.12,
    fullness: 2.6,
    stations: 6,
  };
  sketch.place({ at: [0, form.draught, 0] }, () => {
    planking(sketch, form, COLOURS.whitewash, [{ top: form.freeboard, paint: COLOURS.whitewash }]);
    decking(sketch, form, 0, COLOURS.deck, COLOURS.timber);
    for (const along of [-0.4, 0, 0.4]) {
      const [port, starboard] = SIDES.map((side) => hullPoint(form, along, length * 0.03, side));
      beam(sketch, port, starboard, 0.2, COLOURS.deck);
    }
  });
}

/** A stocked anchor that hangs from its ring at the origin. */
export function anchor(sketch: Sketch, length: number): void {
  const arms = spread(-1.2, 1.2, 5).map((angle): Point => [
    0,
    -0.6 - 0.4 * Math.cos(angle),
    0.4 * Math.sin(angle),
  ]);
  sketch.place({ scale: length }, () => {
    beam(sketch, [0, 0, 0], [0, -1, 0], 0.06, COLOURS.iron);
    beam(sketch, [-0.35, -0.1, 0], [0.35, -0.1, 0], 0.07, COLOURS.timber);
    tube(sketch, arms, [0.01, 0.06, 0.04, 0.06, 0.01], COLOURS.iron, 4);
  });
}

export function hatchway(sketch: Sketch, foot: Point, width: number, length: number): void {
  block(sketch, foot, [width, 0.45, length], COLOURS.timber);
  block(sketch, foot, [width * 0.8, 0.52, length * 0.8], COLOURS.tar);
}

/** Stanchions with a rope along their heads. */
export function guardRail(sketch: Sketch, feet: Point[], height: number): void {
  const heads = feet.map((foot) => shifted(foot, [0, height, 0]));
  feet.forEach((foot, index) => sketch.rope([foot, heads[index]], 'fine'));
  sketch.rope(heads, 'fine');
}
