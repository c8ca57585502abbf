import { OBSTRUCTIONS } from '../../../model/obstructions';
import { keg, lantern } from '../kit/fittings';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, graded, stained } from '../kit/paint';
import { beam, block, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { SIDES, spread, type Point } from '../kit/space';

const WIDTH = OBSTRUCTIONS.pier.widthMetres;
const DECK_HEIGHT = 2.2;
const PILE_DEPTH = 10;
const BAY_METRES = 5;
const PILE = graded(COLOURS.slime, COLOURS.driftwood, 0, DECK_HEIGHT);

/** A wharf on piles with its head to the front. Its origin is at the water's mean level. */
export function buildPier(length: number): Model {
  const sketch = new Sketch('planks');
  const edge = WIDTH / 2;
  const boards = { patterned: stained(COLOURS.deck, COLOURS.driftwood, 1) };
  sketch.place({ yaw: 90 }, () =>
    block(sketch, [0, DECK_HEIGHT - 0.35, 0], [length, 0.35, WIDTH], boards),
  );
  const bents = spread(0.3 - length / 2, length / 2 - 0.3, Math.ceil(length / BAY_METRES) + 1);
  bents.forEach((z, bent) => {
    const top = DECK_HEIGHT + (bent % 2 === 0 ? 0.9 : 0.1);
    for (const side of SIDES) {
      const pile = [-PILE_DEPTH, 0, top, top + 0.05].map((y): Point => [side * edge, y, z]);
      tube(sketch, pile, [0.24, 0.24, 0.22, 0], PILE, 4);
      beam(sketch, [side * edge, -0.6, z], [-side * edge, DECK_HEIGHT - 0.5, z], 0.16, PILE);
    }
  });
  sketch.place({ at: [0, DECK_HEIGHT, -length / 2] }, () => {
    beam(sketch, [2.4, 0, 0.8], [2.4, 3.2, 0.8], 0.16, COLOURS.timber);
    lantern(sketch, [2.4, 3.5, 0.8], 0.8);
    block(sketch, [-1.7, 0, 4.6], [1.4, 1.1, 1.6], { patterned: COLOURS.spar });
    for (const z of [2, 3]) {
      sketch.place({ at: [-1.9, 0, z] }, () => keg(sketch, 0.42, 1, COLOURS.spar, 5));
    }
  });
  return modelOf(sketch);
}
