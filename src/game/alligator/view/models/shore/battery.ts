import { lerp } from '../../../../core/maths';
import { face } from '../kit/face';
import { flagstaff, keg, lantern, mountedGun } from '../kit/fittings';
import { flagMesh, type Flag } from '../kit/flag';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, mix, speckle, type Tint } from '../kit/paint';
import { ball, block, lathe, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { spread, type Point } from '../kit/space';
import { FOOTING_METRES, opening } from '../kit/walls';

const GUN_BEARINGS = [-26, 0, 26];
const RADIUS_METRES = 19;
const CENTRE: Point = [0, 0, 10];

/** Mostly raw sand, which shows against the woods. */
const sodded: Tint = (point) =>
  mix(COLOURS.sand, COLOURS.turf, Math.max(0, point[1] - 2.6) * 0.7 + speckle(point) * 0.25);

/** A crescent of earth about 45 m wide, with three guns that face -z. */
export function buildBattery(flag: Flag): Model {
  const sketch = new Sketch('planks');
  sketch.place({ at: CENTRE }, () => {
    parapet(sketch);
    for (const yaw of GUN_BEARINGS) {
      sketch.place({ yaw }, () => emplacement(sketch));
    }
    magazine(sketch);
    for (const x of [8, 13]) {
      sketch.place({ at: [x, 0, x / 2 - 2] }, () => tent(sketch));
    }
  });
  lantern(sketch, [0.5, 5, 1.7], 0.8);
  const flagHead = flagstaff(sketch, [0, 0, 2], 13);
  const model = modelOf(sketch);
  model.root.add(flagMesh(flag, flagHead, 2.4));
  return model;
}

/** The crest dips to an embrasure before each gun and runs out into the ground at both ends. */
function parapet(sketch: Sketch): void {
  const columns = spread(-78, 78, 37).map((degrees) => {
    const isEmbrasure = GUN_BEARINGS.some((bearing) => Math.abs(bearing - degrees) < 2);
    const crest = isEmbrasure ? 1.9 : lerp(3.7, 0, Math.max(0, Math.abs(degrees) - 60) / 18);
    const rough = speckle([degrees, 0, 0]) * 0.35;
    const cut = [
      [9, -FOOTING_METRES],
      [6 + rough * 2, 0],
      [3.4, crest * 0.72 - rough],
      [1.4, crest + rough],
      [-0.8, crest],
      [-1.6, -0.3],
    ];
    const angle = (degrees * Math.PI) / 180;
    return cut.map(([out, y]): Point => {
      const radius = RADIUS_METRES + out;
      return [radius * Math.sin(angle), y, -radius * Math.cos(angle)];
    });
  });
  const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
  const revetment = { patterned: COLOURS.timber };
  skin(sketch, rows, [sodded, sodded, sodded, sodded, revetment], { facing: [0, 1, 0] });
}

function emplacement(sketch: Sketch): void {
  block(sketch, [0, -1, 3.4 - RADIUS_METRES], [5, 1.7, 6], { patterned: COLOURS.driftwood });
  // The embrasure's dark throat is what tells a battery from a dune.
  block(sketch, [0, 1.5, -RADIUS_METRES - 1.4], [2.8, 1.9, 4.6], COLOURS.soot);
  sketch.place({ at: [0, 0.7, -1.6 - RADIUS_METRES] }, () => mountedGun(sketch, 4.6));
  sketch.place({ at: [1.9, 0.7, 5.4 - RADIUS_METRES] }, () => keg(sketch, 0.4, 1, COLOURS.spar, 5));
}

function magazine(sketch: Sketch): void {
  ball(sketch, [-9, 0, 0], [5.5, 3.2, 5], sodded, 8);
  sketch.place({ at: [-4.5, 0, 0], yaw: -90 }, () => {
    block(sketch, [0, 0, 0], [2, 2.3, 2.4], { patterned: COLOURS.timber });
    opening(sketch, [0, 0, -1.25], 1.1, 1.8, COLOURS.soot);
  });
}

/** A conical army tent with its door to -z. */
export function tent(sketch: Sketch): void {
  const profile: Profile = [
    [2.5, -0.5],
    [2.4, 0.5],
    [1, 2.1],
    [0, 3.7],
  ];
  lathe(sketch, profile, COLOURS.canvas, 8, 'faceted');
  const door: Point[] = [
    [-0.6, 0.4, -2.35],
    [0.6, 0.4, -2.35],
    [0, 2.1, -1.03],
  ];
  face(sketch, door, { glowing: 0xd98f3e }, [0, 0, -1]);
}
