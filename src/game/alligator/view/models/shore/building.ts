import { face } from '../kit/face';
import { COLOURS, LAMPLIGHT, speckle, stained, type Paint } from '../kit/paint';
import { block } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { pointOf, shifted, SIDES, spread, UP, type Point } from '../kit/space';
import { alongWalls, FOOTING_METRES, opening, rampart, type Plan } from '../kit/walls';

/** Metres. The ridge runs along z, so a gable faces the front. */
export interface Building {
  width: number;
  length: number;
  storeys: number;
  walls: number;
  roof: number;
  shutters?: number;
  chimneys?: number[];
  storeyHeight?: number;
  windowSpacing?: number;
}

const WINDOW_WIDTH = 1;
const ROOF_SLOPE = 0.75;
const EAVES_OVERHANG = 0.5;
const SHARE_OF_WINDOWS_LIT = 0.45;
/** Enough to keep a window from flickering against its wall a kilometre away. */
export const PROUD_METRES = 0.15;

export function rectangle(width: number, length: number): Plan {
  return [
    [-width / 2, -length / 2],
    [width / 2, -length / 2],
    [width / 2, length / 2],
    [-width / 2, length / 2],
  ];
}

/** Returns the height of the ridge. */
export function building(sketch: Sketch, design: Building): number {
  const { width, length, storeys, chimneys = [], storeyHeight = 3.2, windowSpacing = 3 } = design;
  const plan = rectangle(width, length);
  const eaves = storeys * storeyHeight;
  const ridge = eaves + (width / 2) * ROOF_SLOPE;
  const walls: Paint = { patterned: stained(design.walls, COLOURS.timber, 0.3) };
  rampart(sketch, plan, [{ inset: 0, height: eaves, paint: walls }]);
  for (const side of SIDES) {
    const z = (side * length) / 2;
    const gable: Point[] = [
      [-width / 2, eaves, z],
      [width / 2, eaves, z],
      [0, ridge, z],
    ];
    face(sketch, gable, walls, [0, 0, side]);
    const x = side * (width / 2 + EAVES_OVERHANG);
    const y = eaves - EAVES_OVERHANG * ROOF_SLOPE;
    const end = length / 2 + EAVES_OVERHANG;
    const slope: Point[] = [
      [x, y, -end],
      [x, y, end],
      [0, ridge, end],
      [0, ridge, -end],
    ];
    face(sketch, slope, { patterned: stained(design.roof, COLOURS.slime, 0.4) }, UP);
    face(sketch, slope, COLOURS.driftwood, [0, -1, 0]);
  }
  for (const z of chimneys) {
    block(sketch, [0, eaves, z], [1.4, ridge - eaves + 1.5, 0.9], COLOURS.brick);
  }
  alongWalls(sketch, plan, windowSpacing, () => {
    for (let storey = 0; storey < storeys; storey++) {
      const sill: Point = [0, (storey + 0.32) * storeyHeight, -PROUD_METRES];
      const isLit = speckle(pointOf(sketch.locate(sill))) < SHARE_OF_WINDOWS_LIT;
      sashWindow(
        sketch,
        sill,
        storeyHeight * 0.48,
        isLit ? LAMPLIGHT : COLOURS.glass,
        design.shutters,
      );
    }
  });
  return ridge;
}

function sashWindow(sketch: Sketch, sill: Point, height: number, glass: Paint, shutters?: number) {
  opening(sketch, sill, WINDOW_WIDTH, height, glass);
  opening(sketch, shifted(sill, [0, height, 0]), WINDOW_WIDTH + 0.4, 0.25, COLOURS.whitewash);
  if (shutters === undefined) {
    return;
  }
  opening(sketch, shifted(sill, [0, height / 2, -0.05]), WINDOW_WIDTH, 0.08, COLOURS.whitewash);
  for (const side of SIDES) {
    const hinge = shifted(sill, [side * WINDOW_WIDTH * 0.72, 0, 0]);
    opening(sketch, hinge, WINDOW_WIDTH * 0.44, height, shutters);
  }
}

/** A round-headed opening in a wall that faces -z. */
export function archway(sketch: Sketch, sill: Point, width: number, height: number, paint: Paint) {
  const [x, y, z] = sill;
  const radius = width / 2;
  const arch = spread(0, 1, 7).map((share): Point => [
    x + radius * Math.cos(share * Math.PI),
    y + height - radius + radius * Math.sin(share * Math.PI),
    z,
  ]);
  face(sketch, [[x - radius, y, z], [x + radius, y, z], ...arch], paint, [0, 0, -1]);
}

/** A post from below the ground up to `top`. */
export function post(sketch: Sketch, [x, y, z]: Point, width: number, paint: Paint): void {
  block(sketch, [x, -FOOTING_METRES, z], [width, y + FOOTING_METRES, width], paint);
}
