import { MathUtils } from 'three';
import { clamp, lerp } from '../../../../core/maths';
import { COLOURS, type Paint } from '../kit/paint';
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

/** In draughts: how far the keel's ends are cut away under the stem and under the counter. */
const CUTAWAY = { forefoot: 1.3, counter: 0.5 };
/** The lines of the bottom, as shares of the draught. They lie closer at the turn of the bilge. */
export const BILGE_LINES = [0.92, 0.7, 0.36, 0];

/** How much shorter the hull is at a share of its draught, in metres. */
function cutawayAt({ draught }: HullForm, along: number, belowWater: number): number {
  return along < 0
    ? draught * CUTAWAY.forefoot * (1 - Math.sqrt(1 - belowWater ** 2))
    : draught * CUTAWAY.counter * MathUtils.smoothstep(belowWater, 0, 0.4);
}

/** The point of the side at a height amidships. `along` runs from -1 at the bow to 1 at the stern. */
export function hullPoint(form: HullForm, along: number, height: number, side: number): Point {
  const raised = (height + form.draught) / (form.freeboard + form.draught);
  const aboveWater = Math.max(0, height / form.freeboard);
  const belowWater = clamp(-height / form.draught, 0, 1);
  // A full bilge amidships turns to a hollow wedge at the ends.
  const bilge = (1 - belowWater ** 2.4) ** lerp(0.55, 1.7, along ** 2);
  const section = bilge - form.tumblehome * aboveWater ** 2;
  const narrowing = Math.abs(along) ** lerp(1.3, form.fullness, raised);
  const transom = form.transom * MathUtils.smoothstep(aboveWater, 0, 0.55);
  const plan = lerp(along < 0 ? 0 : transom, 1, (1 - narrowing) ** 0.75);
  const sheer = form.sheer * along ** 2 * (along < 0 ? 1 : 0.65) * aboveWater;
  const halfLength = ((1 - form.rake * (1 - raised)) * form.length) / 2;
  return [
    (side * section * plan * form.beam) / 2,
    height + sheer,
    along * (halfLength - cutawayAt(form, along, belowWater)),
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
  const bilge = BILGE_LINES.map((share) => ({ top: -share * form.draught, paint: bottom }));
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
