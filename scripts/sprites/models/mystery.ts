import { buoy, signboard } from '../kit/floats';
import { type Model, type Point, SIDES } from '../kit/model';
import { BRASS, type Paint, WHITE } from '../kit/paints';
import { STAR } from '../kit/pictograms';
import { facingViewer } from '../kit/still';

const PURPLE: Paint = { colour: '#8a32d6', wear: 0.45, gloss: 0.6 };
const GLOW: Paint = { colour: '#f3a6ff', glow: 0.9 };

/** A sealed capsule with light leaking from its seams. */
export function mystery(): Model {
  const scene = facingViewer();
  const deck = buoy(scene, { ...PURPLE, colour: '#55238a', wear: 0.4 });
  const capsule = deck.placed({ at: [0, 1.85, 0.3] });
  const hoops = [
    [0.9, -1.85],
    [2.5, -0.3],
    [2.5, 0.3],
    [0.9, 1.85],
  ] as const;
  capsule.lathe({ profile: [...hoops], sides: 6, turn: 30, paint: PURPLE });
  for (let corner = 0; corner < 6; corner++) {
    const edge = capsule.placed({ turn: corner * 60 });
    const points = hoops.map(([radius, y]): Point => [radius, y, 0]);
    edge.line({ points, radius: 0.11, paint: BRASS });
    edge.rod({ from: [2.5, 0, 0], to: [1.25, 0, 2.17], radius: 0.13, paint: GLOW });
  }
  capsule.ring({ at: [0, 0, 2.3], radius: 0.6, thickness: 0.24, paint: BRASS });
  capsule.ball({ at: [0, 0, 2.2], radius: 0.52, paint: GLOW });
  for (const side of SIDES) {
    deck.rod({ from: [side * 2.5, 0, 0.3], to: [side * 1.9, 1, 0.3], radius: 0.16, paint: BRASS });
  }
  signboard(deck, { height: 5.25, field: PURPLE, ink: WHITE, pictogram: STAR });
  return { assembly: scene };
}
