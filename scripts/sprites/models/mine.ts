import { Livery } from '../kit/livery';
import { around, type Model } from '../kit/model';
import { GUNMETAL, LIVERY, RED, RUST, STEEL } from '../kit/paints';
import { seededRandom } from '../kit/random';
import { facingViewer } from '../kit/still';

const RADIUS = 2.25;
const BARNACLE = { colour: '#a5a48c', wear: 0.6 };

export function mine(): Model {
  const scene = facingViewer();
  const random = seededRandom(11);
  const livery = new Livery({ length: 7, height: 5, colour: '#2c2f33' });
  livery.stain({ at: [0, 0], width: 7, drop: -1.6, colour: '#8a4a1ee0' });
  const shell = scene.placed({ at: [0, 0.6, 0], pitch: -9, roll: 10 });
  shell.ball({ radius: RADIUS, paint: { ...LIVERY, wear: 1.3, gloss: 0.45 } });
  shell.ring({ roll: 90, radius: RADIUS, thickness: 0.26, paint: RUST });
  shell.rod({ from: [0, 2, 0], to: [0, 2.32, 0], radius: 0.7, paint: RUST });
  shell.ring({ at: [0, 2.55, 0], radius: 0.28, thickness: 0.13, paint: GUNMETAL });
  for (const turn of around(28)) {
    shell.placed({ turn }).ball({ at: [RADIUS - 0.02, 0.28, 0], radius: 0.08, paint: RUST });
  }
  const horns = [
    ...around(6).map((turn) => ({ turn: turn + 4, pitch: 21 })),
    ...around(4).map((turn) => ({ turn: turn + 35, pitch: 55 })),
  ];
  for (const placement of horns) {
    const horn = shell.placed(placement);
    horn.rod({ from: [2.1, 0, 0], to: [2.45, 0, 0], radius: 0.36, tipRadius: 0.25, paint: RUST });
    horn.rod({ from: [2.4, 0, 0], to: [3.05, 0, 0], radius: 0.17, tipRadius: 0.12, paint: STEEL });
    horn.ball({ at: [3.05, 0, 0], radius: 0.14, paint: RED });
  }
  for (let count = 0; count < 110; count++) {
    const spot = scene.placed({ at: [0, 0.6, 0], turn: random(0, 180), pitch: random(-16, -4) });
    spot.ball({ at: [RADIUS, 0, 0], radius: random(0.03, 0.08), paint: BARNACLE });
  }
  return { assembly: scene, livery };
}
