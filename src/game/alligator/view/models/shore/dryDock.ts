import { face } from '../kit/face';
import { lantern } from '../kit/fittings';
import { modelOf, type Model } from '../kit/model';
import { COLOURS } from '../kit/paint';
import { beam, block, lathe, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { SIDES, spread, UP, type Point } from '../kit/space';
import { building } from './building';
import { masonry } from './fortParts';

const LENGTH = 97;
const HALF_WIDTH = 13;
const COPING_HEIGHT = 3;
const DEPTH = 9;
const WATER_HEIGHT = 0.4;
const ALTARS = 5;

/** A stepped granite basin 97 m long, with its gates to the front, and the pump house. */
export function buildDryDock(): Model {
  const sketch = new Sketch('ashlar');
  const rim = (inset: number, y: number): Point[] => {
    const radius = HALF_WIDTH - inset;
    const head = spread(0, Math.PI, 7).map((angle): Point => [
      radius * Math.cos(angle),
      y,
      LENGTH / 2 - HALF_WIDTH + radius * Math.sin(angle),
    ]);
    return [[radius, y, -LENGTH / 2], ...head, [-radius, y, -LENGTH / 2]];
  };
  const altars = spread(0, 1, ALTARS + 1).flatMap((share) => {
    const y = COPING_HEIGHT - DEPTH * share ** 1.6;
    return [rim(share * 6, y), rim(share === 1 ? HALF_WIDTH : share * 6 + 6 / ALTARS, y)];
  });
  const rows = [rim(-6, COPING_HEIGHT - DEPTH), rim(-5, COPING_HEIGHT), ...altars];
  const granite = masonry(0xb8b2a4);
  skin(sketch, rows, granite, { facing: [0, 1, 0], finish: 'faceted' });
  // The dock stands flooded, which also hides the ground that it is set into.
  face(sketch, rim(0, WATER_HEIGHT), 0x2f4543, UP);
  for (const side of SIDES) {
    block(sketch, [side * 14, COPING_HEIGHT - DEPTH, -LENGTH / 2], [10, DEPTH + 0.5, 7], granite);
    sketch.place(
      { at: [side * 4.6, COPING_HEIGHT - DEPTH, -LENGTH / 2 - 1], yaw: -side * 16 },
      () => {
        block(sketch, [0, 0, 0], [9.6, DEPTH - 0.3, 1], COLOURS.tar);
        for (const y of spread(1, DEPTH - 0.4, 6)) {
          beam(sketch, [-4.8, y, -0.5], [4.8, y, -0.5], 0.5, COLOURS.timber);
        }
      },
    );
    for (const z of spread(-36, 32, 6)) {
      block(sketch, [side * 15.5, COPING_HEIGHT, z], [0.6, 1, 0.6], COLOURS.iron);
    }
    beam(
      sketch,
      [side * 12, COPING_HEIGHT, -LENGTH / 2],
      [side * 12, 7, -LENGTH / 2],
      0.2,
      COLOURS.iron,
    );
    lantern(sketch, [side * 12, 7.4, -LENGTH / 2], 1);
  }
  sketch.place({ at: [30, 0, -10] }, () => pumpHouse(sketch));
  return modelOf(sketch);
}

function pumpHouse(sketch: Sketch): void {
  const design = { width: 13, length: 34, storeys: 2, storeyHeight: 4.5, windowSpacing: 4 };
  building(sketch, { ...design, walls: COLOURS.brick, roof: COLOURS.slate });
  const stack: Profile = [
    [2.2, -3],
    [1.2, 25],
    [1.6, 26],
    [1.3, 27],
    [0, 26.5],
  ];
  const { brick, tar } = COLOURS;
  sketch.place({ at: [0, 0, 20] }, () =>
    lathe(sketch, stack, [brick, brick, tar, tar], 8, 'faceted'),
  );
}
