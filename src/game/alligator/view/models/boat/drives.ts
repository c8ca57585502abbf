import { face } from '../kit/face';
import { COLOURS } from '../kit/paint';
import type { Puppet } from '../kit/puppet';
import { ball, tube } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { FULL_TURN, matrixOf, SIDES, spread, type Point } from '../kit/space';
import { clamp, lerp } from '../../../../core/maths';
import { platingAt } from './hull';
import { OAR_DROOP_DEGREES, OAR_STATIONS, OAR_SWEEP_DEGREES, reachAt } from './lines';

export type Working = (puppet: Puppet, strokePhase: number) => void;

const FOLDED_DEGREES = 82;
const SCREW_TURNS_A_STROKE = 2;

/** Each blade is two leaves, which open for the pull and close like a book for the return. */
export function paddles(hull: Sketch, moving: Sketch): Working {
  const oars = SIDES.flatMap((side) =>
    OAR_STATIONS.map((z) => {
      const pivot = platingAt(z, side * 1.7);
      ball(hull, pivot, [0.07, 0.11, 0.11], COLOURS.brass);
      const shaft = moving.part(() => {
        const path = [0, side * 1.05].map((x): Point => [x, 0, 0]);
        tube(moving, path, [0.035, 0.018], COLOURS.iron);
      });
      const leaves = SIDES.map((edge) => ({
        edge,
        part: moving.part(() => leaf(moving, side, edge)),
      }));
      return { side, pivot, shaft, leaves };
    }),
  );
  return (puppet, strokePhase) => {
    const closed = clamp(0.5 - 2 * Math.sin(strokePhase * FULL_TURN), 0, 1);
    for (const { side, pivot, shaft, leaves } of oars) {
      const yaw = side * OAR_SWEEP_DEGREES * reachAt(strokePhase);
      const swung = matrixOf({ at: pivot, yaw, roll: -side * OAR_DROOP_DEGREES });
      puppet.move(shaft, swung);
      for (const { edge, part } of leaves) {
        const pitch = edge * lerp(8, FOLDED_DEGREES, closed);
        puppet.move(part, swung.clone().multiply(matrixOf({ pitch })));
      }
    }
  };
}

function leaf(sketch: Sketch, side: number, edge: number): void {
  const outline: Point[] = [
    [side * 0.5, 0, 0],
    [side * 0.66, edge * 0.15, 0],
    [side * 1.02, edge * 0.19, 0],
    [side * 1.08, 0, 0],
  ];
  face(sketch, outline, 0x5d7059, 'both');
}

export function screw(moving: Sketch): Working {
  const blade = spread(0, 1, 5).map((out) => {
    const chord = 0.05 + 0.17 * Math.sin(out ** 1.6 * 2.6);
    const twist = lerp(1.1, 0.45, out);
    return SIDES.map((edge): Point => [
      edge * chord * Math.cos(twist),
      0.05 + out * 0.45,
      edge * chord * Math.sin(twist),
    ]);
  });
  const part = moving.part(() => {
    ball(moving, [0, 0, 0], [0.13, 0.13, 0.18], COLOURS.brass);
    for (const roll of [0, 90, 180, 270]) {
      moving.place({ roll }, () => skin(moving, blade, COLOURS.brass, { facing: 'both' }));
    }
  });
  return (puppet, strokePhase) => {
    puppet.move(
      part,
      matrixOf({ at: [0, 0, 6.98], roll: 360 * SCREW_TURNS_A_STROKE * strokePhase }),
    );
  };
}
