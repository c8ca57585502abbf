import type { Assembly, Placement } from './assembly';
import { around, type Pair, type Point, SIDES, spread } from './model';
import { CANVAS, DARK_GREY, GUNMETAL, LAMP, type Paint, SOOT, TIMBER, WHITE } from './paints';

const WEED: Paint = { colour: '#27301f', wear: 0.8, gloss: 0.3 };

/** A timber deck on pontoons, 7 m wide. Returns an assembly whose origin is on the deck. */
export function raft(scene: Assembly, paint: Paint): Assembly {
  const float = scene.placed({ turn: 14 });
  for (const x of spread(-2.4, 2.4, 4)) {
    const pontoon = float.placed({ at: [x, 0.25, 0] });
    pontoon.rod({ from: [0, 0, -1.9], to: [0, 0, 1.9], radius: 0.76, paint });
    pontoon.ball({ at: [0, 0, 1.9], radius: 0.76, scale: [1, 1, 0.6], paint });
    pontoon.ring({ at: [0, -0.22, 1.6], roll: 90, radius: 0.62, thickness: 0.34, paint: WEED });
    pontoon.ring({ at: [0, 0, 1.8], radius: 0.76, thickness: 0.14, paint: GUNMETAL });
  }
  float.box({ at: [0, 0.85, 0], size: [6.2, 0.2, 4], paint: SOOT });
  for (const x of spread(-2.9, 2.9, 11)) {
    float.box({ at: [x, 1.05, 0], size: [0.52, 0.3, 4.5], paint: TIMBER });
  }
  for (const x of [-1.6, 1.6]) {
    float.ring({ at: [x, 0.7, 2.45], radius: 0.4, thickness: 0.3, paint: SOOT });
    float.rod({ from: [x, 1, 2.6], to: [x, 1.4, 2.25], radius: 0.05, paint: CANVAS });
  }
  return scene.placed({ at: [0, 1.35, 0] });
}

/** A round steel float, 7 m wide. Returns an assembly whose origin is on its top. */
export function buoy(scene: Assembly, paint: Paint): Assembly {
  const profile: Pair[] = [
    [2.9, 0],
    [3.2, 0.4],
    [3.3, 0.9],
    [3.15, 1.25],
    [2.7, 1.5],
    [0, 1.55],
  ];
  scene.lathe({ profile, sides: 32, paint });
  scene.ring({ at: [0, 0.85, 0], roll: 90, radius: 3.3, thickness: 0.34, paint: SOOT });
  scene.ring({ roll: 90, radius: 2.85, thickness: 0.5, paint: WEED });
  for (const turn of around(10)) {
    const rib = scene.placed({ turn });
    rib.box({ at: [3.15, 0.25, 0], size: [0.55, 1.05, 0.3], paint: WHITE });
  }
  return scene.placed({ at: [0, 1.5, 0] });
}

/** A round sign with a lamp, on braced legs. The pictogram's outlines fit a circle of radius 1. */
export function signboard(
  deck: Assembly,
  options: { height: number; field: Paint; ink: Paint; pictogram: Pair[][] },
): void {
  const { height, field, ink, pictogram } = options;
  const radius = 1.55;
  for (const side of SIDES) {
    const foot: Point = [side * 1.1, 0, -1.3];
    deck.rod({ from: foot, to: [side * 0.4, height, -0.4], radius: 0.12, paint: DARK_GREY });
    deck.rod({
      from: foot,
      to: [-side * 0.55, height - 1.2, -0.6],
      radius: 0.06,
      paint: DARK_GREY,
    });
  }
  const sign = deck.placed({ at: [0, height, 0] });
  // Signs glow a little, so that they can be read in the shade.
  const face = { ...field, glow: 0.3, wear: 0.1 };
  sign.ball({ radius, scale: [1, 1, 0.08], paint: face });
  sign.ring({ radius: radius - 0.08, thickness: 0.2, paint: ink });
  sign.ring({ radius: radius + 0.06, thickness: 0.16, paint: GUNMETAL });
  for (const outline of pictogram) {
    const paint = { ...ink, glow: 0.5, wear: 0 };
    sign.plate({ at: [0, 0, 0.13], outline, thickness: 0.06, scale: 1.2, paint });
  }
  sign.box({ at: [0, radius, 0], size: [0.5, 0.25, 0.4], paint: GUNMETAL });
  sign.ball({ at: [0, radius + 0.42, 0], radius: 0.24, paint: LAMP });
}

/** A ribbed steel drum, 1 m tall, standing on its placement. */
export function drum(scene: Assembly, options: Placement & { paint: Paint; band: Paint }): void {
  const { paint, band } = options;
  const barrel = scene.placed(options);
  barrel.rod({ from: [0, 0, 0], to: [0, 1, 0], radius: 0.34, paint });
  barrel.rod({ from: [0, 0.4, 0], to: [0, 0.6, 0], radius: 0.345, paint: band });
  for (const y of [0.02, 0.34, 0.66, 0.98]) {
    barrel.ring({ at: [0, y, 0], roll: 90, radius: 0.34, thickness: 0.05, paint });
  }
}
