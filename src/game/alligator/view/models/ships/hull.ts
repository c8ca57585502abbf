import { MathUtils } from 'three';
import { lerp } from '../../../../core/maths';
import { COLOURS, mix, speckle, type Paint } from '../kit/paint';
import type { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { PORT, SIDES, spread, STARBOARD, UP, type Point } from '../kit/space';

/** Metres, except where a share is named. */
export interface HullForm {
  length: number;
  beam: number;
  draught: number;
  /** The height of the rail amidships, and how much higher it stands at the bow. */
  freeboard: number;
  sheer: number;
  /** The share of the beam lost at the rail. */
  tumblehome: number;
  /** The share of the beam kept at the stern. */
  transom: number;
  /** The share of the length by which the keel is shorter than the rail. */
  rake: number;
  /** 2 gives the fine ends of a clipper, 4 the bluff ones of a collier. */
  fullness: number;
  stations: number;
}

/** A band of the side, from the one below it up to the height `top`. */
export interface Strake {
  top: number;
  paint: Paint;
}

export const COPPERED: Paint = {
  patterned: (point) => {
    const greenness = 0.75 + point[1] * 0.14 + 0.5 * (speckle(point) - 0.5);
    return mix(COLOURS.copper, COLOURS.verdigris, greenness * 0.7);
  },
};

/** The point of the side at a height amidships. `along` runs from -1 at the bow to 1 at the stern. */
export function hullPoint(form: HullForm, along: number, height: number, side: number): Point {
  const raised = (height + form.draught) / (form.freeboard + form.draught);
  const aboveWater = Math.max(0, height / form.freeboard);
  const belowWater = Math.max(0, -height / form.draught);
  const section = (1 - belowWater ** 2.6) ** 0.55 - form.tumblehome * aboveWater ** 2;
  const narrowing = Math.abs(along) ** lerp(1.3, form.fullness, raised);
  const transom = form.transom * MathUtils.smoothstep(aboveWater, 0, 0.55);
  const plan = lerp(along < 0 ? 0 : transom, 1, (1 - narrowing) ** 0.75);
  const sheer = form.sheer * along ** 2 * (along < 0 ? 1 : 0.65) * aboveWater;
  const reach = 1 - form.rake * (1 - raised);
  return [
    (side * section * plan * form.beam) / 2,
    height + sheer,
    (along * reach * form.length) / 2,
  ];
}

/** From bow to stern, closer together at the ends where the hull curves most. */
function stationsOf(form: HullForm): number[] {
  return spread(-1, 1, form.stations).map((share) =>
    lerp(share, Math.sin((share * Math.PI) / 2), 0.7),
  );
}

export function hullLine(form: HullForm, height: number, side: number): Point[] {
  return stationsOf(form).map((along) => hullPoint(form, along, height, side));
}

/** Planks the hull: `bottom` up to the waterline, then the strakes up to the rail. */
export function planking(sketch: Sketch, form: HullForm, bottom: Paint, strakes: Strake[]): void {
  const bilge = [0.9, 0.7, 0.4, 0].map((share) => ({ top: -share * form.draught, paint: bottom }));
  const bands = [...bilge, ...strakes];
  const heights = [-form.draught, ...bands.map(({ top }) => top)];
  const paints = bands.map(({ paint }) => paint);
  for (const side of SIDES) {
    const lines = heights.map((height) => hullLine(form, height, side));
    skin(sketch, lines, paints, { facing: [side, 0, 0] });
  }
  const transom = heights.map((height) => SIDES.map((side) => hullPoint(form, 1, height, side)));
  skin(sketch, transom, paints, { facing: [0, 0, 1], finish: 'faceted' });
}

/** Lays the deck at `height`, inside bulwarks of the paint `inboard` with a capping rail. */
export function decking(
  sketch: Sketch,
  form: HullForm,
  height: number,
  inboard: Paint,
  deck: Paint,
) {
  const thickness = 0.03 + form.beam * 0.025;
  const inner = (level: number, side: number) =>
    hullLine(form, level, side).map(([x, y, z]): Point => [
      side * Math.max(0, Math.abs(x) - thickness),
      y,
      z * (1 - (2 * thickness) / form.length),
    ]);
  const roundTheShip = (line: (side: number) => Point[]) => [
    ...line(PORT),
    ...line(STARBOARD).toReversed(),
  ];
  const bulwarks = [
    roundTheShip((side) => hullLine(form, form.freeboard, side)),
    roundTheShip((side) => inner(form.freeboard, side)),
    roundTheShip((side) => inner(height, side)),
  ];
  skin(sketch, bulwarks, [COLOURS.timber, inboard], { facing: 'in', finish: 'creased' });
  const port = inner(height, PORT);
  const starboard = inner(height, STARBOARD);
  const crown = port.map(([x, y, z]): Point => [0, y - x * 0.03, z]);
  skin(sketch, [port, crown, starboard], deck, { facing: UP });
}

/** A patch that lies on the side, such as a gun port: `width` and `height` are in metres. */
export function sidePatch(
  sketch: Sketch,
  form: HullForm,
  spot: { along: number; bottom: number; side: number; width: number; height: number },
  paint: Paint,
): void {
  const { along, bottom, side, width, height } = spot;
  const proud = side * form.beam * 0.008;
  const rows = [bottom, bottom + height].map((level) =>
    SIDES.map((end): Point => {
      const [x, y, z] = hullPoint(form, along + (end * width) / form.length, level, side);
      return [x + proud, y, z];
    }),
  );
  skin(sketch, rows, paint, { facing: [side, 0, 0] });
}
