import { buoy, signboard } from '../kit/floats';
import { type Model, spread } from '../kit/model';
import { BRASS, GUNMETAL, type Paint, RED, STEEL, WHITE } from '../kit/paints';
import { BUBBLES } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

const BLUE: Paint = { colour: '#1673dc', wear: 0.4, gloss: 0.9 };

export function air(): Model {
  const scene = facingViewer();
  const deck = buoy(scene, { ...BLUE, colour: '#1c4f94', wear: 0.5, gloss: 0.3 });
  for (const x of spread(-2.2, 2.2, 5)) {
    const bottle = deck.placed({ at: [x, 0, 1.3 - x * x * 0.2] });
    const shoulder = 2.7;
    bottle.rod({ from: [0, 0, 0], to: [0, shoulder, 0], radius: 0.53, paint: BLUE });
    bottle.ball({ at: [0, shoulder, 0], radius: 0.52, scale: [1, 1.2, 1], paint: WHITE });
    bottle.rod({ from: [0, shoulder, 0], to: [0, shoulder + 1, 0], radius: 0.14, paint: BRASS });
    bottle.ring({ at: [0, shoulder + 1, 0], roll: 70, radius: 0.22, thickness: 0.11, paint: RED });
    bottle.rod({ from: [0, 0, 0], to: [0, 0.35, 0], radius: 0.57, paint: GUNMETAL });
    bottle.rod({ from: [0, 1.8, 0], to: [0, 2, 0], radius: 0.57, paint: STEEL });
  }
  signboard(deck, { height: 5.25, field: BLUE, ink: WHITE, pictogram: BUBBLES });
  return { assembly: scene };
}
