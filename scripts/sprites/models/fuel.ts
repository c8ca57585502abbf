import { drum, raft, signboard } from '../kit/floats';
import { type Model, spread } from '../kit/model';
import { DARK_GREY, RED, TIMBER, WHITE } from '../kit/paints';
import { DROP } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

export function fuel(): Model {
  const scene = facingViewer();
  const deck = raft(scene, DARK_GREY);
  const colours = { paint: RED, band: WHITE };
  for (const x of spread(-2.25, 2.25, 4)) {
    drum(deck, { at: [x, 0, 1 + x * 0.2], scale: 2.05, ...colours });
  }
  deck.box({ at: [0, 2.05, 0.5], size: [5, 0.14, 2], paint: TIMBER });
  for (const x of spread(-1.5, 1.5, 3)) {
    drum(deck, { at: [x, 2.19, 0.6], scale: [2, 1.8, 2], ...colours });
  }
  signboard(deck, { height: 5.4, field: RED, ink: WHITE, pictogram: DROP });
  return { assembly: scene };
}
