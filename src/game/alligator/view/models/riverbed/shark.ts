import type { Object3D } from 'three';
import { solidMesh } from '../kit/model';
import { COLOURS, graded } from '../kit/paint';
import { ball, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { FULL_TURN, SIDES, spread, type Point } from '../kit/space';
import { fin, type FinOutline } from './life';

interface SharkModel {
  root: Object3D;
  animate(motion: { seconds: number }): void;
}

const SHARK_LENGTH = 3.2;
const TAIL_BEATS_A_SECOND = 0.7;
const TAIL_SWING_METRES = 0.28;
const SHARK_GREY = 0x5f6d75;

const FINS: Record<'dorsal' | 'secondDorsal' | 'tail' | 'pectoral' | 'pelvic', FinOutline> = {
  dorsal: [
    [0.26, -0.6],
    [0.58, -0.32],
    [0.74, -0.04],
    [0.46, -0.12],
    [0.24, 0],
  ],
  secondDorsal: [
    [0.12, 0.6],
    [0.28, 0.8],
    [0.08, 0.8],
  ],
  tail: [
    [0.05, 1.08],
    [0.4, 1.36],
    [0.62, 1.6],
    [0.02, 1.34],
    [-0.36, 1.44],
    [-0.05, 1.08],
  ],
  pectoral: [
    [0.22, -0.9],
    [0.6, -0.62],
    [0.86, -0.3],
    [0.24, -0.52],
  ],
  pelvic: [
    [0.18, 0.25],
    [0.38, 0.52],
    [0.15, 0.5],
  ],
};

export function buildShark(): SharkModel {
  const root = solidMesh(sharkSketch());
  const { position } = root.geometry.attributes;
  const atRest = position.clone();
  return {
    root,
    // A wave runs down the body and grows towards the tail.
    animate({ seconds }) {
      for (let index = 0; index < position.count; index++) {
        const aft = atRest.getZ(index) / SHARK_LENGTH + 0.5;
        const wave = Math.sin((seconds * TAIL_BEATS_A_SECOND - aft * 0.7) * FULL_TURN);
        position.setX(index, atRest.getX(index) + TAIL_SWING_METRES * (0.1 + aft ** 2) * wave);
      }
      position.needsUpdate = true;
    },
  };
}

function sharkSketch(): Sketch {
  const sketch = new Sketch();
  const spine = [-1.6, -1.48, -1.2, -0.8, -0.35, 0.1, 0.5, 0.85, 1.15].map((z): Point => [0, 0, z]);
  const girths = [0, 0.1, 0.21, 0.29, 0.31, 0.27, 0.19, 0.11, 0.05];
  sketch.place({ scale: [0.88, 1, 1] }, () => {
    tube(sketch, spine, girths, graded(0xe4e4da, SHARK_GREY, -0.12, 0), 10);
  });
  fin(sketch, FINS.dorsal, SHARK_GREY);
  fin(sketch, FINS.secondDorsal, SHARK_GREY);
  fin(sketch, FINS.tail, SHARK_GREY);
  for (const side of SIDES) {
    sketch.place({ roll: -side * 115 }, () => {
      fin(sketch, FINS.pectoral, SHARK_GREY);
      fin(sketch, FINS.pelvic, SHARK_GREY);
    });
    ball(sketch, [side * 0.125, 0.04, -1.35], 0.022, COLOURS.soot, 4);
    for (const z of spread(-1.04, -0.86, 4)) {
      const x = side * (0.228 + (z + 1.04) * 0.18);
      tube(
        sketch,
        [
          [x * 0.9, 0.09, z],
          [x, 0, z + 0.01],
          [x * 0.9, -0.09, z],
        ],
        0.007,
        COLOURS.tar,
        3,
      );
    }
  }
  return sketch;
}
