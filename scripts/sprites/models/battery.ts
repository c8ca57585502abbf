import { block } from '../kit/deckhouse';
import { raft, signboard } from '../kit/floats';
import { type Model, type Point, SIDES, spread } from '../kit/model';
import { BRASS, DARK_GREY, GUNMETAL, RED, SOOT, YELLOW } from '../kit/paints';
import { BOLT } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

export function battery(): Model {
  const scene = facingViewer();
  const deck = raft(scene, DARK_GREY);
  const cell = deck.placed({ turn: -16 });
  const casing = { chamfer: [0.2, 0.2], slope: { aft: 0, front: 0, side: 0 } } as const;
  block(cell, { ...casing, along: [-2.5, 2.5], up: [0, 2.7], width: 3, paint: YELLOW });
  block(cell, { ...casing, along: [-2.65, 2.65], up: [2.7, 3.2], width: 3.3, paint: GUNMETAL });
  block(cell, { ...casing, along: [-2.6, 2.6], up: [0, 0.3], width: 3.2, paint: GUNMETAL });
  for (const x of spread(-2, 2, 7)) {
    cell.box({ at: [x, 0.3, 1.5], size: [0.3, 0.75, 0.06], pitch: -25, paint: SOOT });
    cell.box({ at: [x * 0.6, 3.2, 1], size: [0.26, 0.2, 0.26], paint: YELLOW });
  }
  cell.box({ at: [0, 1.1, 1.5], size: [4.4, 0.1, 0.2], paint: YELLOW });
  cell.box({ at: [-1.4, 1.4, 1.5], size: [0.3, 1, 0.08], paint: SOOT });
  for (const side of SIDES) {
    const paint = side < 0 ? RED : SOOT;
    const x = side * 1.9;
    cell.box({ at: [side * 1.4, 1.75, 1.5], size: [1, 0.3, 0.08], paint: SOOT });
    cell.rod({ from: [x, 3.2, 0.6], to: [x, 3.6, 0.6], radius: 0.48, paint });
    cell.rod({ from: [x, 3.6, 0.6], to: [x, 4.1, 0.6], radius: 0.27, paint: BRASS });
    const cable = spread(0, 2.9, 10).map((angle): Point => {
      return [x + side * Math.sin(angle * 0.75) * 1.25, 1.9 + Math.cos(angle) * 1.9, 0.6];
    });
    cell.line({ points: cable, radius: 0.13, paint });
  }
  signboard(deck, { height: 5.3, field: YELLOW, ink: SOOT, pictogram: BOLT });
  return { assembly: scene };
}
