import { createRandom } from '../../../../core/random';
import { keg, lantern } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, stained } from '../kit/paint';
import { Puppet } from '../kit/puppet';
import { beam, block, lathe, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { partWay, spread, type Point } from '../kit/space';
import { FOOTING_METRES, opening, outlineOf, rampart } from '../kit/walls';
import { pose } from '../people/figure';
import { AT_THE_READY, drawSoldier, musket } from '../people/soldier';
import { tent } from './battery';
import { rectangle } from './building';

const PLATFORM_HEIGHT = 13;
const POLES = stained(COLOURS.driftwood, COLOURS.timber, 1);
const BOARDS = { patterned: COLOURS.driftwood };

function pyramidRoof(sketch: Sketch, width: number, eaves: number): void {
  const profile: Profile = [
    [0, eaves],
    [width * Math.SQRT1_2, eaves],
    [0, eaves + width * 0.38],
  ];
  lathe(sketch, profile, { patterned: COLOURS.timber }, 4, 'faceted');
}

/** A braced timber tower. Its one lantern is the lamp, about 15 m up. */
export function buildScoutTower(): Model {
  const sketch = new Sketch('planks');
  const feet = outlineOf(rectangle(7.5, 7.5), 0, -FOOTING_METRES);
  const heads = outlineOf(rectangle(3, 3), 0, PLATFORM_HEIGHT);
  const leg = (corner: number, share: number) =>
    partWay(feet[corner % 4], heads[corner % 4], share);
  const stages = [0.2, 0.5, 0.77, 1];
  heads.forEach(([x, , z], corner) => {
    beam(sketch, leg(corner, 0), leg(corner, 1), 0.38, POLES);
    beam(sketch, leg(corner, 1), [x, PLATFORM_HEIGHT + 3.2, z], 0.2, POLES);
    stages.slice(1).forEach((upper, stage) => {
      beam(sketch, leg(corner, upper), leg(corner + 1, upper), 0.22, POLES);
      beam(sketch, leg(corner, stages[stage]), leg(corner + 1, upper), 0.17, POLES);
      beam(sketch, leg(corner + 1, stages[stage]), leg(corner, upper), 0.17, POLES);
    });
  });
  const breastwork: Profile = [
    [0, PLATFORM_HEIGHT],
    [3, PLATFORM_HEIGHT],
    [3, PLATFORM_HEIGHT + 1.1],
    [0, PLATFORM_HEIGHT + 0.8],
  ];
  lathe(sketch, breastwork, BOARDS, 4, 'faceted');
  pyramidRoof(sketch, 4.8, PLATFORM_HEIGHT + 3.2);
  lantern(sketch, [0, PLATFORM_HEIGHT + 2.1, 0], 1.6);
  ladder(sketch, [0, 0, 4.2], [0, PLATFORM_HEIGHT, 2.1]);
  return modelOf(sketch);
}

function ladder(sketch: Sketch, foot: Point, head: Point): void {
  const rung = (share: number) => {
    const [, y, z] = partWay(foot, head, share);
    return [-0.35, 0.35].map((x): Point => [x, y, z]);
  };
  for (const rail of [0, 1]) {
    beam(sketch, rung(0)[rail], rung(1)[rail], 0.1, POLES);
  }
  for (const share of spread(0, 1, 26)) {
    sketch.rope(rung(share), 'fine');
  }
}

/** A sentry at the origin, with his box, tent and lantern. */
export function buildWatchPost(flag: Flag): Model {
  const sketch = new Sketch('planks');
  musket(sketch);
  sketch.place({ at: [1.7, 0, 0.9] }, () => {
    rampart(sketch, rectangle(1.3, 1.3), [{ inset: 0, height: 2.3, paint: BOARDS }]);
    opening(sketch, [0, 0.1, -0.68], 0.85, 2, COLOURS.soot);
    pyramidRoof(sketch, 1.8, 2.3);
  });
  block(sketch, [0.5, -1, 0.3], [4.4, 1, 2.8], BOARDS);
  beam(sketch, [-1.4, 0, -0.8], [-1.4, 2.9, -0.8], 0.12, POLES);
  beam(sketch, [-1.4, 2.75, -0.8], [-0.8, 2.75, -0.8], 0.08, POLES);
  lantern(sketch, [-0.9, 2.42, -0.8], 0.55);
  sketch.place({ at: [-1.1, 0, 1] }, () => keg(sketch, 0.33, 0.85, COLOURS.spar, 6));
  sketch.place({ at: [-3.5, 0, 5], scale: 0.8 }, () => tent(sketch));

  const sentry = new Sketch();
  const figure = drawSoldier(sentry, createRandom(1), flag);
  const puppet = new Puppet(sentry, 2);
  pose(puppet, figure, AT_THE_READY);
  const model = modelOf(sketch);
  model.root.add(puppet.mesh);
  return model;
}
