import { face } from '../kit/face';
import { gunBarrel, lantern } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { modelOf } from '../kit/model';
import { COLOURS } from '../kit/paint';
import { tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { partWay, shifted, SIDES, spread, type Point } from '../kit/space';
import { anchor, stowedBoat } from './gear';
import {
  BOWSPRIT_CAP,
  DECK,
  FORE,
  FORM,
  frigateHull,
  MASTS,
  MIZZEN,
  PORT_SILL,
  STEM_HEAD,
} from './frigateHull';
import { hullLine, hullPoint } from './hull';
import { furledSail, mastPoint, SAILCLOTH, topHamper, type Mast } from './rig';
import { shipOf, type ShipModel } from './ship';

const JIB_BOOM_END = shifted(STEM_HEAD, [0, 5.8, -17]);

export function buildFrigate(flag: Flag): ShipModel {
  const sketch = new Sketch('planks');
  frigateHull(sketch, 0x2b2a2a, flag === 'british' ? 0xe3cf9a : COLOURS.whitewash);
  for (const side of SIDES) {
    broadside(sketch, side);
    const hammocks = hullLine(FORM, FORM.freeboard + 0.2, side).slice(5, -4);
    tube(sketch, hammocks, 0.3, SAILCLOTH, 4);
    sketch.place({ at: hullPoint(FORM, -0.84, 5.4, side * 1.15) }, () => anchor(sketch, 3.6));
    lantern(sketch, shifted(hullPoint(FORM, 1, FORM.freeboard, side), [-side, 0.6, 0]), 1.1);
  }
  sketch.place({ at: [0, DECK + 1, -7.5] }, () => stowedBoat(sketch, 9));
  for (const mast of MASTS) {
    topHamper(sketch, FORM, mast);
  }
  stays(sketch);
  lantern(sketch, shifted(mastPoint(FORM, FORE, 0.27), [0, 0, -1]), 0.9);
  return shipOf(sketch, { flag, flagHead: spanker(sketch), hoistMetres: 3.6 });
}

/** A frigate laid up: weathered, with her lower masts only, and no guns, flag or lights. */
export function buildHulk(): ShipModel {
  const sketch = new Sketch('planks');
  frigateHull(sketch, 0x4a443b, 0x9d957f);
  return { ...modelOf(sketch), funnel: null, setLanterns: () => {} };
}

function broadside(sketch: Sketch, side: number): void {
  for (const along of spread(-0.72, 0.72, 5)) {
    const at = hullPoint(FORM, along, PORT_SILL + 0.45, side);
    sketch.place({ at, yaw: -side * 90 }, () => {
      gunBarrel(sketch, 2.7);
      const lid: Point[] = [
        [-0.65, 0.6, 0],
        [0.65, 0.6, 0],
        [0.65, 1, -0.9],
        [-0.65, 1, -0.9],
      ];
      face(sketch, lid, 0x8c2f24, 'both');
    });
  }
}

function stays(sketch: Sketch): void {
  const at = (mast: Mast, share: number) => mastPoint(FORM, mast, share);
  const striker = shifted(BOWSPRIT_CAP, [0, -3.6, 0]);
  tube(sketch, [partWay(STEM_HEAD, BOWSPRIT_CAP, 0.7), JIB_BOOM_END], [0.26, 0.1], COLOURS.spar, 4);
  tube(sketch, [BOWSPRIT_CAP, striker], 0.09, COLOURS.whitewash, 3);
  furledSail(sketch, shifted(BOWSPRIT_CAP, [0, 0, 2]), shifted(JIB_BOOM_END, [0, 0, 1]), 0.45);
  sketch.rope([JIB_BOOM_END, striker, hullPoint(FORM, -1, 3, 0)]);
  sketch.rope([BOWSPRIT_CAP, hullPoint(FORM, -1, 0.6, 0)]);
  sketch.rope([
    STEM_HEAD,
    at(FORE, 0.42),
    BOWSPRIT_CAP,
    at(FORE, 0.72),
    JIB_BOOM_END,
    at(FORE, 0.95),
  ]);
  for (const [ahead, astern] of [MASTS.slice(0, 2), MASTS.slice(1)]) {
    sketch.rope([at(ahead, 0.14), at(astern, 0.42)]);
    sketch.rope([at(ahead, 0.44), at(astern, 0.72)]);
    sketch.rope([at(ahead, 0.72), at(astern, 0.95)]);
  }
}

/** Returns the peak of the gaff, where the ensign flies. */
function spanker(sketch: Sketch): Point {
  const gooseneck = mastPoint(FORM, MIZZEN, 0.21);
  const throat = mastPoint(FORM, MIZZEN, 0.39);
  const boomEnd = shifted(gooseneck, [0, 1, 14]);
  const peak = shifted(throat, [0, 6, 9.5]);
  tube(sketch, [gooseneck, boomEnd], [0.22, 0.15], COLOURS.spar, 4);
  tube(sketch, [throat, peak], [0.2, 0.12], COLOURS.spar, 4);
  furledSail(sketch, shifted(gooseneck, [0, 0.4, 0]), shifted(boomEnd, [0, 0.2, -1]), 0.55);
  sketch.rope([mastPoint(FORM, MIZZEN, 0.7), peak, boomEnd, [0, 6.4, 26.8]]);
  return peak;
}
