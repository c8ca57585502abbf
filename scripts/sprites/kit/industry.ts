import { Vector3 } from 'three';
import type { Assembly, Placement } from './assembly';
import { block, panes } from './deckhouse';
import { around, type Pair, type Point, raised, spread } from './model';
import { DARK_GREY, GUNMETAL, type Paint, SOOT, WHITE } from './paints';

const COPPER: Paint = { colour: '#d2763a', gloss: 0.9, glow: 0.15 };
const CHARGE: Paint = { colour: '#62d4ff', glow: 0.9 };
/** Four chords with zigzag bracing. `widths` are those at its two ends. */
export function truss(
  assembly: Assembly,
  options: { from: Point; to: Point; widths: Pair; bays: number; radius: number; paint: Paint },
): void {
  const { widths, bays, radius, paint } = options;
  const from = new Vector3(...options.from);
  const run = new Vector3(...options.to).sub(from);
  const across = new Vector3(0, 0, 1).projectOnPlane(run).normalize();
  const ahead = run.clone().normalize();
  const frames = spread(0, 1, bays + 1).map((share) => {
    const reach = (widths[0] + (widths[1] - widths[0]) * share) * Math.SQRT1_2;
    return spread(0.25, 2.25, 5).map((halfTurns) => {
      const corner = across.clone().applyAxisAngle(ahead, halfTurns * Math.PI);
      return corner.multiplyScalar(reach).add(from).addScaledVector(run, share).toArray();
    });
  });
  const brace = { radius: radius * 0.6, paint };
  frames.slice(1).forEach((upper, bay) => {
    const lower = frames[bay];
    assembly.line({ points: upper, ...brace });
    for (let chord = 0; chord < 4; chord++) {
      assembly.rod({ from: lower[chord], to: upper[chord], radius, paint });
      assembly.rod({ from: lower[chord + (bay % 2)], to: upper[chord + 1 - (bay % 2)], ...brace });
    }
  });
}

/** A cab on a pedestal, 7 m tall, with a lattice jib. `tip` is forward and up from its foot. */
export function crane(assembly: Assembly, options: Placement & { tip: Pair; paint: Paint }): void {
  const { paint } = options;
  const base = assembly.placed(options);
  const tip: Point = [...options.tip, 0];
  const cab = { along: [-2.6, 1.8], up: [4.5, 7], width: 3, slope: { front: 0.7 }, paint } as const;
  base.rod({ from: [0, 0, 0], to: [0, 4.5, 0], radius: 1.1, tipRadius: 0.85, paint: DARK_GREY });
  block(base, cab);
  panes(base, cab, { levels: [0.5, 0.85], pitch: 1.4, fill: 0.7 });
  truss(base, { from: [1.2, 5, 0], to: tip, widths: [1.4, 0.6], bays: 7, radius: 0.17, paint });
  base.line({
    points: [
      [-2.3, 7, 0],
      [-1.6, 11, 0],
      [0.6, 7, 0],
    ],
    radius: 0.18,
    paint,
  });
  base.line({ points: [[-1.6, 11, 0], tip, raised(tip, -5)], radius: 0.08, paint: SOOT });
  base.ball({ at: raised(tip, -5.3), radius: 0.45, scale: [1, 1.4, 1], paint });
}

/** The weapon that scrambles a submarine's electrics: a wound column under a torus, 6 m tall. */
export function emfCoil(assembly: Assembly, placement: Placement): void {
  const coil = assembly.placed(placement);
  coil.rod({ from: [0, 0, 0], to: [0, 0.7, 0], radius: 1, tipRadius: 0.7, paint: GUNMETAL });
  coil.rod({ from: [0, 0.7, 0], to: [0, 5, 0], radius: 0.42, paint: CHARGE });
  for (const y of spread(1.1, 4, 6)) {
    coil.ring({ at: [0, y, 0], roll: 90, radius: 0.95 - y * 0.08, thickness: 0.34, paint: COPPER });
  }
  const chrome = { colour: '#8d99a3', gloss: 1, wet: 1 };
  coil.ring({ at: [0, 4.9, 0], roll: 90, radius: 1.15, thickness: 0.75, paint: chrome });
  coil.ball({ at: [0, 5.55, 0], radius: 0.55, paint: CHARGE });
  for (const turn of around(4)) {
    const points: Point[] = [
      [1.3, 5, 0],
      [1.5, 5.7, 0],
      [1, 6.4, 0],
    ];
    coil.placed({ turn: turn + 45 }).line({ points, radius: 0.07, paint: COPPER });
  }
}

/** A lorry tyre hung over the side as a fender. Faces to starboard. */
export function tyre(assembly: Assembly, placement: Placement): void {
  const fender = assembly.placed(placement);
  fender.ring({ radius: 0.48, thickness: 0.4, paint: SOOT });
  fender.rod({ from: [0, 0.5, 0], to: [0, 1.4, 0], radius: 0.05, paint: WHITE });
}
