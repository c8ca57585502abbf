import { raft, signboard } from '../kit/floats';
import { type Model, type Point, SIDES, spread } from '../kit/model';
import { GUNMETAL, type Paint, STEEL, WHITE } from '../kit/paints';
import { SPANNER } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

const GREEN: Paint = { colour: '#14a04c', wear: 0.5, gloss: 0.3 };

export function repair(): Model {
  const scene = facingViewer();
  const deck = raft(scene, GREEN);
  const chest = deck.placed({ at: [0, 0, 0.4], turn: -14 });
  chest.box({ size: [5, 2.4, 2.6], paint: WHITE });
  const lid = spread(0, Math.PI, 9).map(
    (angle) => [Math.cos(angle) * 1.45, Math.sin(angle) * 0.85] as const,
  );
  chest.plate({ at: [0, 2.4, 0], turn: 90, outline: lid, thickness: 5.3, paint: GREEN });
  chest.box({ at: [0, 0.85, 1.3], size: [1.8, 0.6, 0.08], paint: GREEN });
  chest.box({ at: [0, 0.25, 1.3], size: [0.6, 1.8, 0.08], paint: GREEN });
  for (const side of SIDES) {
    chest.box({ at: [side * 2.42, 0, 0], size: [0.3, 2.4, 2.75], paint: GREEN });
    chest.box({ at: [side * 1.55, 1.75, 1.4], size: [0.42, 0.85, 0.2], paint: STEEL });
    chest.ring({ at: [side * 2.7, 1.5, 0], radius: 0.4, thickness: 0.14, paint: GUNMETAL });
  }
  const derrick: Point[] = [
    [-2.9, 0, -1],
    [-2.9, 4.1, -1],
    [-2.6, 4.7, -1],
    [-2, 4.8, -1],
  ];
  deck.line({ points: derrick, radius: 0.14, paint: WHITE });
  deck.rod({ from: derrick[3], to: [-2, 4, -1], radius: 0.05, paint: GUNMETAL });
  deck.ring({ at: [-2, 3.85, -1], radius: 0.2, thickness: 0.12, paint: GUNMETAL });
  signboard(deck, { height: 5.1, field: GREEN, ink: WHITE, pictogram: SPANNER });
  return { assembly: scene };
}
