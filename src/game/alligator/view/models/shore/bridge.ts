import type { Object3D } from 'three';
import { lantern } from '../kit/fittings';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, stained, type Paint } from '../kit/paint';
import { beam, block, lathe, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { SIDES, spread, type Point } from '../kit/space';
import { masonry } from './fortParts';

interface BridgeModel extends Model {
  /** Drops the middle span: at 0 it stands, and at 1 it lies broken in the river. */
  setFallen(share: number): void;
}

const LONGEST_SPAN = 32;
const PANEL_METRES = 4;
export const HALF_WIDTH = 2.6;
export const DECK_HEIGHT = 7;
const TRUSS_HEIGHT = 5.4;
export const PIER_DEPTH = 8;
const FALLEN_DEGREES = 36;
const TIMBER = stained(0x9a7b52, COLOURS.timber, 0.9);
const CHARRED = stained(COLOURS.tar, COLOURS.timber, 0.6);

/** A railroad bridge of timber trusses. Its origin is at the water's mean level. */
export function buildBridge(length: number): BridgeModel {
  // An odd number of spans puts one in the middle.
  const spans = 2 * Math.ceil((length / LONGEST_SPAN - 1) / 2) + 1;
  const span = length / spans;
  const sketch = new Sketch('ashlar');
  spread(-length / 2, length / 2, spans + 1).forEach((z, index) => {
    sketch.place({ at: [0, 0, z] }, () => {
      pier(sketch);
      if (index < spans && index !== (spans - 1) / 2) {
        truss(sketch, span, TIMBER);
      }
      if (index % spans === 0) {
        lantern(sketch, [HALF_WIDTH + 0.6, DECK_HEIGHT + 3, 0], 0.9);
      }
    });
  });
  const whole = piece((middle) =>
    middle.place({ at: [0, 0, -span / 2] }, () => truss(middle, span, TIMBER)),
  );
  const broken = piece((middle) => fallenSpan(middle, span));
  const model = modelOf(sketch);
  model.root.add(whole, broken);
  const setFallen = (share: number) => {
    whole.visible = share < 1;
    whole.position.y = -DECK_HEIGHT * share ** 2;
    broken.visible = share === 1;
  };
  setFallen(0);
  return { ...model, setFallen };
}

function piece(draw: (sketch: Sketch) => void): Object3D {
  const sketch = new Sketch();
  draw(sketch);
  return modelOf(sketch).root;
}

function fallenSpan(sketch: Sketch, span: number): void {
  for (const end of SIDES) {
    const at: Point = [0, DECK_HEIGHT - 1, end * (span / 2 - 1)];
    sketch.place({ at, yaw: 94 + end * 90, pitch: FALLEN_DEGREES + end * 6, roll: 9 }, () => {
      sketch.place({ at: [0, -DECK_HEIGHT, 0] }, () => truss(sketch, span * 0.42, CHARRED));
    });
  }
}

function pier(sketch: Sketch): void {
  const profile: Profile = [
    [1.25, -PIER_DEPTH],
    [1.1, 0],
    [0.95, DECK_HEIGHT - 1],
    [1.08, DECK_HEIGHT - 1],
    [1.08, DECK_HEIGHT - 0.3],
    [0, DECK_HEIGHT - 0.3],
  ];
  sketch.place({ scale: [4.6, 1, 1.7] }, () =>
    lathe(sketch, profile, masonry(0xb0a590), 6, 'faceted'),
  );
}

/** A Howe truss with its track, running aft from z = 0. */
function truss(sketch: Sketch, length: number, timber: Paint): void {
  const joints = spread(0, length, Math.max(2, Math.round(length / PANEL_METRES)) + 1);
  const top = DECK_HEIGHT + TRUSS_HEIGHT;
  for (const side of SIDES) {
    const x = side * HALF_WIDTH;
    for (const y of [DECK_HEIGHT, top]) {
      beam(sketch, [x, y, 0], [x, y, length], 0.55, timber);
    }
    for (const z of [0, length]) {
      beam(sketch, [x, DECK_HEIGHT, z], [x, top, z], 0.45, timber);
    }
    joints.slice(1).forEach((z, panel) => {
      beam(sketch, [x, DECK_HEIGHT, joints[panel]], [x, top, z], 0.28, timber);
      beam(sketch, [x, top, joints[panel]], [x, DECK_HEIGHT, z], 0.28, timber);
      sketch.rope([DECK_HEIGHT, top].map((y) => [x, y, z]));
    });
    block(sketch, [side * 0.76, DECK_HEIGHT + 0.2, length / 2], [0.14, 0.2, length], COLOURS.iron);
  }
  for (const z of joints) {
    beam(sketch, [-HALF_WIDTH, top, z], [HALF_WIDTH, top, z], 0.3, timber);
  }
  for (const z of spread(0, length, joints.length * 2)) {
    beam(sketch, [-HALF_WIDTH, DECK_HEIGHT, z], [HALF_WIDTH, DECK_HEIGHT, z], 0.4, timber);
  }
}
