import { between, chance, createRandom, pick } from '../../../../core/random';
import { keg } from '../kit/fittings';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, stained } from '../kit/paint';
import { beam, block, lathe, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { SIDES, spread, type Point } from '../kit/space';
import { alongWalls, opening } from '../kit/walls';
import { archway, building, post, PROUD_METRES, rectangle } from './building';

const CLAPBOARDS = [COLOURS.whitewash, COLOURS.whitewash, 0xd6bd85, 0xa5aca6, COLOURS.driftwood];
const ROOFS = [COLOURS.slate, 0x6a5a48, 0x7d4636];
const DOOR = 0x2c4436;

/** A house of brick or boards, 9 to 14 m wide, with a porch in front. */
export function buildHouse(seed: number): Model {
  const random = createRandom(seed);
  const isBrick = chance(random, 0.3);
  const sketch = new Sketch(isBrick ? 'bricks' : 'planks');
  const length = between(random, 9, 14);
  const width = between(random, 6, 7.5);
  const roof = pick(random, ROOFS);
  sketch.place({ yaw: 90 }, () => {
    building(sketch, {
      width,
      length,
      roof,
      shutters: DOOR,
      storeys: pick(random, [1, 2, 2]),
      walls: isBrick ? COLOURS.brick : pick(random, CLAPBOARDS),
      chimneys: SIDES.map((end) => end * (length / 2 - 0.5)),
    });
  });
  sketch.place({ at: [0, 0, -width / 2] }, () =>
    porch(sketch, length * between(random, 0.4, 0.9), roof),
  );
  return modelOf(sketch);
}

function porch(sketch: Sketch, width: number, roof: number): void {
  const canopy = SIDES.map((side): Point[] => [
    [(side * width) / 2, 3.1, 0],
    [(side * width) / 2, 2.5, -2.4],
  ]);
  skin(sketch, canopy, roof, { facing: 'both' });
  for (const x of spread(0.2 - width / 2, width / 2 - 0.2, 4)) {
    beam(sketch, [x, -1, -2.2], [x, 2.55, -2.2], 0.2, COLOURS.whitewash);
  }
  opening(sketch, [0, 0, -2 * PROUD_METRES], 1.2, 2.4, DOOR);
}

/** Brick, 14 by 36 m, with loading doors and a hoist in the front gable. */
export function buildWarehouse(): Model {
  const sketch = new Sketch('bricks');
  const design = { width: 14, length: 36, storeys: 3, walls: COLOURS.brick, roof: COLOURS.slate };
  const ridge = building(sketch, { ...design, windowSpacing: 4.5, chimneys: [10] });
  for (const y of [0, 3.6, 6.8, 10]) {
    archway(sketch, [0, y, -18.3], 2.4, 2.9, DOOR);
  }
  beam(sketch, [0, ridge - 1.2, -17], [0, ridge - 1.2, -20.5], 0.35, COLOURS.timber);
  sketch.rope([ridge - 1.2, 3].map((y) => [0, y, -20.2]));
  for (const x of [3, 4.1, -3.5]) {
    sketch.place({ at: [x, 0, -19.5] }, () => keg(sketch, 0.5, 1.2, COLOURS.spar, 5));
  }
  return modelOf(sketch);
}

/** The shed over a building slip, 30 by 76 m, whose great door opens to the water in front. */
export function buildShipHouse(): Model {
  const sketch = new Sketch('planks');
  const design = { width: 30, length: 76, storeys: 4, walls: 0xcbbb98, roof: COLOURS.slate };
  const ridge = building(sketch, { ...design, storeyHeight: 4.4, windowSpacing: 7 });
  sketch.place({ at: [0, ridge - 2, 0] }, () => {
    building(sketch, { ...design, width: 6, length: 60, storeys: 1, windowSpacing: 7 });
  });
  archway(sketch, [0, -3, -38.3], 18, 25, COLOURS.whitewash);
  archway(sketch, [0, -3, -38.5], 16, 24, COLOURS.soot);
  for (const side of SIDES) {
    beam(sketch, [side * 3, 1, -38], [side * 3, -2, -58], 1, COLOURS.timber);
  }
  return modelOf(sketch);
}

/** A brick church whose white steeple stands 40 m high. */
export function buildChurch(): Model {
  const sketch = new Sketch('bricks');
  const nave = { width: 13, length: 24, storeys: 1, storeyHeight: 8, windowSpacing: 4.5 };
  building(sketch, { ...nave, walls: COLOURS.brick, roof: COLOURS.slate });
  sketch.place({ at: [0, 0, -13.5] }, () => {
    post(sketch, [0, 16, 0], 6, { patterned: COLOURS.brick });
    block(sketch, [0, 15.8, 0], [6.8, 0.7, 6.8], COLOURS.whitewash);
    block(sketch, [0, 16.5, 0], [4.8, 5.5, 4.8], COLOURS.whitewash);
    alongWalls(sketch, rectangle(4.8, 4.8), 4, () => {
      archway(sketch, [0, 17.4, -PROUD_METRES], 1.8, 3.6, COLOURS.glass);
    });
    const spire: Profile = [
      [2.4, 21.6],
      [3, 22.2],
      [1.9, 22.4],
      [1.9, 26],
      [2.3, 26.4],
      [1.5, 27],
      [0.05, 38],
    ];
    lathe(sketch, spire, stained(COLOURS.whitewash, COLOURS.granite, 0.4), 8, 'faceted');
    beam(sketch, [0, 37.5, 0], [0, 40, 0], 0.18, COLOURS.brass);
    beam(sketch, [-0.6, 39.2, 0], [0.6, 39.2, 0], 0.18, COLOURS.brass);
    archway(sketch, [0, 0, -3 - PROUD_METRES], 2.4, 4.2, DOOR);
    archway(sketch, [0, 8, -3 - PROUD_METRES], 1.6, 3.6, COLOURS.glass);
  });
  return modelOf(sketch);
}
