import type { Flag } from '../kit/flag';
import type { Model } from '../kit/model';
import { COLOURS, stained } from '../kit/paint';
import { beam, block } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { shifted, spread, type Point } from '../kit/space';
import { alongWalls, barbetteGuns, BARE_EARTH, rampart, TURF, type Plan } from '../kit/walls';
import { tent } from './battery';
import { archway } from './building';
import { barracks, bastionedPlan, embrasures, garrisoned, masonry, riprap } from './fortParts';

const WORN_TURF = stained(COLOURS.turf, COLOURS.sand, 0.7);

/** Low granite walls with seven bastions, about 360 m across. */
export function buildFortMonroe(flag: Flag): Model {
  const sketch = new Sketch('ashlar');
  const plan = bastionedPlan(7, 180);
  rampart(sketch, plan, [
    { inset: 0, height: 7.4, paint: masonry(COLOURS.granite) },
    { inset: -0.4, height: 8, paint: 0xc2bdb0 },
    { inset: 4, height: 10.2, paint: TURF },
    { inset: 11, height: 9, paint: TURF },
    { inset: 18, height: -1, paint: TURF },
  ]);
  embrasures(sketch, plan, 9, [3]);
  barbetteGuns(sketch, plan, 42, [0, 9.6, 6]);
  barracks(sketch, [-30, 0, -70], 70, 3, COLOURS.brick);
  barracks(sketch, [20, 0, 75], 80, 3, COLOURS.brick);
  sketch.place({ yaw: 90 }, () => barracks(sketch, [0, 0, 80], 40, 3, COLOURS.whitewash));
  return garrisoned(sketch, flag, [0, 9, -168], 26);
}

/** A single tier of casemates on a heap of stone, with the derricks of the unfinished second. */
export function buildFortCalhoun(flag: Flag): Model {
  const sketch = new Sketch('ashlar');
  const arc = spread(-1.25, 1.25, 8).map(
    (at) => [75 * Math.sin(at), 14 - 46 * Math.cos(at)] as const,
  );
  const plan: Plan = [...arc, [62, 24], [-62, 24]];
  const granite = masonry(0xaaa598);
  riprap(sketch, plan, 16);
  const steps = [
    { inset: 0, height: 7, paint: granite },
    { inset: 9, height: 7, paint: COLOURS.granite },
    { inset: 9, height: 2, paint: granite },
  ];
  rampart(sketch, plan, steps, COLOURS.sand);
  embrasures(sketch, plan, 6, [3.4]);
  // The second tier stops raggedly, course by course, towards one end.
  alongWalls(sketch, plan, 11, () => {
    const height = Math.round(-sketch.locate([0, 0, 0]).x / 13 + 0.5);
    if (height > 0) {
      block(sketch, [0, 7, 2.5], [12, height, 5], granite);
    }
  });
  derrick(sketch, [18, 7, -26], 30);
  derrick(sketch, [-34, 2, 4], 200);
  barracks(sketch, [30, 2, 8], 22, 2, COLOURS.whitewash);
  return garrisoned(sketch, flag, [60, 7, 4], 17);
}

function derrick(sketch: Sketch, at: Point, yaw: number): void {
  const head: Point = [0, 19, 0];
  const tip: Point = [13, 14, 0];
  sketch.place({ at, yaw }, () => {
    beam(sketch, [0, 0, 0], head, 0.7, COLOURS.timber);
    beam(sketch, [0, 1, 0], tip, 0.55, COLOURS.timber);
    sketch.rope([[-16, 0, 3], head, tip, shifted(tip, [0, -7, 0])]);
    block(sketch, shifted(tip, [0, -8.2, 0]), [2.2, 1.2, 1.3], COLOURS.granite);
  });
}

/** Whitewashed walls 100 m wide, with a half-round battery in front. */
export function buildFortNorfolk(flag: Flag): Model {
  const sketch = new Sketch('bricks');
  const arc = spread(-1.4, 1.4, 8).map(
    (at) => [38 * Math.sin(at), -8 - 34 * Math.cos(at)] as const,
  );
  const plan: Plan = [...arc, [50, -6], [46, 36], [0, 50], [-46, 36], [-50, -6]];
  rampart(sketch, plan, [
    { inset: 0, height: 4.6, paint: masonry(COLOURS.whitewash) },
    { inset: 2.5, height: 5.6, paint: TURF },
    { inset: 6, height: 5, paint: TURF },
    { inset: 9, height: -1, paint: TURF },
  ]);
  barbetteGuns(sketch, arc, 13, [0, 5, 4]);
  barracks(sketch, [-14, 0, 6], 34, 2, COLOURS.whitewash);
  barracks(sketch, [20, 0, 22], 24, 3, COLOURS.whitewash);
  sketch.place({ at: [48, 0, 15], yaw: -95 }, () =>
    archway(sketch, [0, 0, -0.4], 3.5, 4, COLOURS.soot),
  );
  return garrisoned(sketch, flag, [0, 0, -24], 21);
}

/** A bastioned redoubt of earth, about 100 m across, with a camp inside. */
export function buildEarthFort(flag: Flag): Model {
  const sketch = new Sketch('planks');
  const plan = bastionedPlan(4, 56);
  sketch.place({ yaw: 45 }, () => {
    rampart(sketch, plan, [
      { inset: -7, height: -0.5, paint: BARE_EARTH },
      { inset: -5, height: 1.3, paint: BARE_EARTH },
      { inset: -2.5, height: 3.6, paint: WORN_TURF },
      { inset: 0, height: 5.6, paint: TURF },
      { inset: 2, height: 5.6, paint: TURF },
      { inset: 2.3, height: 4.6, paint: { patterned: COLOURS.timber } },
      { inset: 5, height: 4.6, paint: BARE_EARTH },
      { inset: 7, height: -1, paint: BARE_EARTH },
    ]);
    barbetteGuns(sketch, plan, 20, [0, 4.6, 2.8]);
    alongWalls(sketch, plan, 4, () =>
      beam(sketch, [0, 1.2, -4.5], [0, 2.8, -7.4], 0.3, COLOURS.timber),
    );
  });
  for (const x of spread(-14, 14, 4)) {
    sketch.place({ at: [x, 0, -6] }, () => tent(sketch));
  }
  barracks(sketch, [0, 0, 10], 22, 2, COLOURS.driftwood);
  return garrisoned(sketch, flag, [0, 0, -16], 21);
}
