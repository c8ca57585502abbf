import type { Assembly } from '../kit/assembly';
import { raft, signboard } from '../kit/floats';
import { type Model, type Pair, SIDES } from '../kit/model';
import { BRASS, DARK_GREY, GUNMETAL, ORANGE, SOOT, STEEL } from '../kit/paints';
import { TORPEDO } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

const FINS: Pair[] = [
  [-3.25, -0.58],
  [-2.85, -0.58],
  [-2.2, 0],
  [-2.85, 0.58],
  [-3.25, 0.58],
];

function torpedo(cradle: Assembly): void {
  const radius = 0.5;
  cradle.rod({ from: [-1.9, 0, 0], to: [2.6, 0, 0], radius, paint: ORANGE });
  cradle.rod({ from: [-1.9, 0, 0], to: [-3.3, 0, 0], radius, tipRadius: 0.14, paint: ORANGE });
  cradle.ball({ at: [2.6, 0, 0], radius, scale: [1.7, 1, 1], paint: GUNMETAL });
  cradle.rod({ from: [2.15, 0, 0], to: [2.4, 0, 0], radius: radius + 0.04, paint: STEEL });
  cradle.plate({ outline: FINS, thickness: 0.08, paint: GUNMETAL });
  cradle.plate({ outline: FINS, thickness: 0.08, roll: 90, paint: GUNMETAL });
  cradle.ball({ at: [-3.4, 0, 0], radius: 0.4, scale: [0.25, 1, 1], paint: BRASS });
}

export function ammo(): Model {
  const scene = facingViewer();
  const deck = raft(scene, ORANGE);
  const rack = deck.placed({ turn: 12 });
  for (const tier of [0, 1, 2]) {
    const cradle = rack.placed({ at: [0, 0.72 + tier * 1.2, 1.4 - tier * 0.45] });
    torpedo(cradle);
    for (const side of SIDES) {
      cradle.ring({ at: [side * 1.4, 0, 0], turn: 90, radius: 0.52, thickness: 0.2, paint: SOOT });
      cradle.box({ at: [side * 1.4, -0.72, -0.4], size: [0.4, 0.26, 2], paint: DARK_GREY });
      cradle.box({ at: [side * 1.4, -0.72, -0.7], size: [0.26, 1.5, 0.26], paint: DARK_GREY });
    }
  }
  signboard(deck, { height: 5.4, field: ORANGE, ink: SOOT, pictogram: TORPEDO });
  return { assembly: scene };
}
