import { drum } from '../kit/floats';
import { around, type Model } from '../kit/model';
import { BRASS, DARK_GREY, GUNMETAL, STEEL, YELLOW } from '../kit/paints';
import { facingViewer } from '../kit/still';

export function depthCharge(): Model {
  const scene = facingViewer();
  const charge = scene.placed({ turn: -32, pitch: 68 });
  const paint = { ...DARK_GREY, colour: '#59646b', wear: 0.8, gloss: 0.5 };
  drum(charge, { at: [0, -1.3, 0], scale: 2.6, paint, band: YELLOW });
  charge.rod({ from: [0, -1.36, 0], to: [0, 1.36, 0], radius: 0.45, paint: GUNMETAL });
  charge.rod({ from: [0, -1.55, 0], to: [0, 1.55, 0], radius: 0.18, paint: BRASS });
  for (const turn of around(8)) {
    const bolt = charge.placed({ turn });
    bolt.rod({ from: [0.62, -1.36, 0], to: [0.62, 1.36, 0], radius: 0.06, paint: STEEL });
  }
  return { assembly: scene, isWhole: true };
}
