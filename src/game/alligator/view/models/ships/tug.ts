import type { Object3D } from 'three';
import { face } from '../kit/face';
import { flagstaff, lantern } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { solidMesh } from '../kit/model';
import { COLOURS } from '../kit/paint';
import { beam, block, lathe, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, shifted, SIDES, spread, type Point } from '../kit/space';
import { backbone } from './bottom';
import { funnel, hatchway, stowedBoat, ventilator } from './gear';
import { hullPoint } from './hull';
import { shipOf, type ShipModel } from './ship';
import { deckhouse, WHITE_BOARDS, WORKBOAT_LINES, workboatHull } from './workboat';

const TUG = { ...WORKBOAT_LINES, length: 30, beam: 6.4, draught: 2.2, freeboard: 1.9, sheer: 1.1 };

/** Where the tow line is made fast. */
export const TUG_TOWING_POST: Point = [0, 2.6, 11];

export const TUG_WHEEL_METRES = 2.9;
const AXLE: Point = [3.9, 1.7, 1];

export interface TugModel extends ShipModel {
  /** Both, to be turned about x. */
  wheels: Object3D;
}

/** A side-wheel tug 30 m long. */
export function buildTug(flag: Flag): TugModel {
  const sketch = new Sketch('planks');
  const deck = 1.3;
  workboatHull(sketch, TUG, 0x2b2a2a, deck);
  backbone(sketch, TUG, COLOURS.tar);
  deckhouse(sketch, [0, deck, -0.5], [3.8, 2.4, 14], WHITE_BOARDS);
  deckhouse(sketch, [0, deck + 2.5, -5.6], [2.6, 2.2, 2.8], WHITE_BOARDS);
  sketch.place({ at: [0, deck + 2.5, 4] }, () => stowedBoat(sketch, 4.6));
  hatchway(sketch, [0, deck + 0.2, -10], 1.5, 1.6);
  for (const side of SIDES) {
    sketch.place({ at: [side * AXLE[0], AXLE[1], AXLE[2]] }, () => paddleBox(sketch));
    ventilator(sketch, [side * 1.2, deck + 2.5, -0.2], 1.7);
    block(sketch, shifted(TUG_TOWING_POST, [side * 0.5, -1.3, 0]), [0.35, 1.6, 0.35], COLOURS.tar);
  }
  beam(
    sketch,
    shifted(TUG_TOWING_POST, [-1, 0, 0]),
    shifted(TUG_TOWING_POST, [1, 0, 0]),
    0.25,
    COLOURS.tar,
  );
  const truck: Point = [0, 11.5, -8.2];
  tube(sketch, [[0, deck, -8.7], truck], [0.16, 0.07], COLOURS.spar);
  for (const side of SIDES) {
    sketch.rope([hullPoint(TUG, -0.45, TUG.freeboard, side), truck]);
  }
  sketch.rope([hullPoint(TUG, -1, TUG.freeboard, 0), truck]);
  lantern(sketch, [0, 8.5, -8.8], 0.7);
  const ship = shipOf(sketch, {
    flag,
    flagHead: flagstaff(sketch, [0, deck + 2.5, 6.4], 5),
    hoistMetres: 1.7,
    funnel: funnel(sketch, [0, deck + 2.5, -2.2], 0.62, 7, 0x9c3226),
  });
  const wheels = paddleWheels();
  ship.root.add(wheels);
  return { ...ship, wheels };
}

function onArc(x: number, angle: number, share = 1): Point {
  const radius = TUG_WHEEL_METRES * share;
  return [x, radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** A half drum with a sunburst of slots. */
function paddleBox(sketch: Sketch): void {
  const halfWidth = 0.8;
  const arcs = SIDES.map((side) => spread(0, Math.PI, 11).map((at) => onArc(side * halfWidth, at)));
  skin(sketch, arcs, COLOURS.driftwood);
  SIDES.forEach((side, index) => {
    face(sketch, arcs[index], COLOURS.whitewash, [side, 0, 0]);
    const x = side * (halfWidth + 0.04);
    for (const angle of spread(0.25, Math.PI - 0.25, 9)) {
      const slot = [
        onArc(x, angle, 0.3),
        onArc(x, angle - 0.07, 0.86),
        onArc(x, angle + 0.07, 0.86),
      ];
      face(sketch, slot, COLOURS.tar, [side, 0, 0]);
    }
    sketch.place({ at: [x, 0.2, 0], roll: -side * 90 }, () => {
      lathe(
        sketch,
        [
          [0.5, 0],
          [0, 0.12],
        ],
        COLOURS.brass,
      );
    });
  });
  block(sketch, [0, -0.25, 0], [halfWidth * 2.3, 0.25, TUG_WHEEL_METRES * 2.3], COLOURS.tar);
}

function paddleWheels(): Object3D {
  const sketch = new Sketch();
  const red = 0x8c2f24;
  for (const wheel of SIDES) {
    const rims = SIDES.map((side) => wheel * AXLE[0] + side * 0.65);
    for (const angle of around(12)) {
      const float = [0.65, 0.92].map((share) => rims.map((x) => onArc(x, angle, share)));
      skin(sketch, float, red, { facing: 'both' });
      for (const x of rims) {
        beam(sketch, [x, 0, 0], onArc(x, angle, 0.9), 0.1, red);
      }
    }
  }
  const wheels = solidMesh(sketch);
  wheels.position.set(0, AXLE[1], AXLE[2]);
  return wheels;
}
