import { type Object3D, Vector3 } from 'three';
import { keg } from '../kit/fittings';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, stained } from '../kit/paint';
import { Puppet } from '../kit/puppet';
import { ball, tube, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { FULL_TURN, matrixOf, SIDES, vector, type Point } from '../kit/space';
import { BODY, drawFigure, pose, type Costume, type Posture } from './figure';
import { helmet, HOSE_INLET } from './helmet';
import { boot, limb, trunk } from './sailor';

export type DiverPose = 'standing' | 'walking' | 'kneeling';

interface DiverModel {
  root: Object3D;
  /** Where the hose joins the helmet, in the root's own space. `animate` keeps it up to date. */
  hoseInlet: Vector3;
  /** Two steps take the phase from 0 to 1. */
  animate(motion: { pose: DiverPose; stridePhase: number; hasCharge: boolean }): void;
}

const CHARGE = { radius: 0.2, height: 0.52 };
const TWILL = stained(0xb9a377, 0x5f5537, 0.7);
const LEAD = 0x686c70;
const SIDES_ROUND = 7;

/** A baggy sleeve or leg of the dress, rucked into folds. */
function rucked(radius: number, length: number): Profile {
  return [
    [0, -radius],
    [radius, -radius * 0.3],
    [radius * 1.05, length * 0.35],
    [radius * 0.86, length * 0.55],
    [radius * 0.98, length * 0.75],
    [radius * 0.7, length],
  ];
}

const DRESS: Costume = {
  head: helmet,
  torso(sketch) {
    sketch.place({ scale: [1.15, 1, 1.3] }, () => {
      trunk(sketch, [TWILL, COLOURS.timber, TWILL, TWILL, TWILL, TWILL, TWILL], 9);
    });
    for (const end of SIDES) {
      ball(sketch, [0, 0.28, end * 0.18], [0.12, 0.12, 0.045], LEAD, 8);
    }
  },
  upperArm: (sketch) => limb(sketch, rucked(0.088, BODY.upperArm), TWILL, SIDES_ROUND),
  forearm(sketch) {
    limb(sketch, rucked(0.072, BODY.forearm - 0.04), TWILL, SIDES_ROUND);
    ball(sketch, [0, -BODY.forearm, 0], [0.055, 0.075, 0.05], COLOURS.tar);
  },
  thigh: (sketch) => limb(sketch, rucked(0.12, BODY.thigh), TWILL, SIDES_ROUND),
  shin(sketch) {
    limb(sketch, rucked(0.098, BODY.shin - 0.08), TWILL, SIDES_ROUND);
    boot(sketch, 1.35, COLOURS.tar, 6);
    ball(sketch, [0, 0.06 - BODY.shin, -0.18], [0.07, 0.05, 0.08], COLOURS.brass);
    ball(sketch, [0, 0.025 - BODY.shin, -0.07], [0.1, 0.035, 0.21], LEAD, 8);
  },
};

function both(pointAt: (side: number) => Point): Point[] {
  return SIDES.map(pointAt);
}

const POSTURES: Record<DiverPose, (stride: number) => Posture> = {
  standing: () => ({
    hips: [0, 0.89, 0],
    lean: 4,
    hands: both((side) => [side * 0.33, 0.78, -0.1]),
    soles: both((side) => [side * 0.17, 0, 0]),
  }),
  // He leans hard into the water to make way.
  walking: (stride) => ({
    hips: [0, 0.85 - 0.025 * Math.cos(2 * stride), 0],
    lean: 22,
    tilt: 3 * Math.sin(stride),
    hands: both((side) => [side * 0.33, 0.84, -0.25 + side * 0.2 * Math.cos(stride)]),
    soles: both((side) => [
      side * 0.14,
      0.02 + 0.13 * Math.max(0, -side * Math.sin(stride)),
      0.1 - side * 0.3 * Math.cos(stride),
    ]),
  }),
  kneeling: () => ({
    hips: [0, 0.5, 0],
    lean: 30,
    hands: both((side) => [side * 0.2, 0.5, -0.58]),
    soles: [
      [-0.2, 0, -0.42],
      [0.14, 0.17, 0.42],
    ],
  }),
};

export function buildDiver(): DiverModel {
  const sketch = new Sketch();
  const figure = drawFigure(sketch, DRESS);
  const puppet = new Puppet(sketch, 2.4);
  const charge = buildCharge().root;
  charge.matrixAutoUpdate = false;
  const hoseInlet = new Vector3();

  const animate: DiverModel['animate'] = ({ pose: name, stridePhase, hasCharge }) => {
    const posture = POSTURES[name](stridePhase * FULL_TURN);
    const height = posture.hips[1] + 0.04;
    if (hasCharge) {
      posture.hands = both((side) => [side * 0.29, height, -0.44]);
    }
    const torso = pose(puppet, figure, posture);
    hoseInlet.copy(vector(HOSE_INLET).setY(HOSE_INLET[1] + BODY.torso)).applyMatrix4(torso);
    charge.visible = hasCharge;
    charge.matrix.copy(matrixOf({ at: [CHARGE.height / 2, height, -0.44], roll: 90 }));
  };
  animate({ pose: 'standing', stridePhase: 0, hasCharge: false });
  return { root: puppet.mesh.add(charge), hoseInlet, animate };
}

/** A keg of powder, standing on its head, with the terminals for the firing wire on top. */
export function buildCharge(): Model {
  const sketch = new Sketch();
  keg(sketch, CHARGE.radius, CHARGE.height, 0x9a6a38, 10);
  for (const side of SIDES) {
    const terminal = [-0.03, 0.05].map((up): Point => [side * 0.05, CHARGE.height + up, 0]);
    tube(sketch, terminal, [0.022, 0.008], COLOURS.brass);
  }
  return modelOf(sketch);
}
