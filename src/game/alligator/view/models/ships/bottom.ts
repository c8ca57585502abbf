// What a diver sees of a ship. In murky water that is little more than an outline and its shading.
import { face } from '../kit/face';
import { COLOURS, mix, type Paint, speckle } from '../kit/paint';
import { beam, tube } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { partWay, type Point, shifted } from '../kit/space';
import { BILGE_LINES, type HullForm, hullPoint } from './hull';

const SHEATHING = { bright: 0xf0b98a, scum: 0xb9d8b4, weed: 0x1c2a1a };
/** Aft of the rudder's stock and up from the keel, in draughts. */
const RUDDER_OUTLINE = [
  [0, 0.04],
  [0.3, 0.04],
  [0.42, 0.2],
  [0.42, 0.48],
  [0.3, 0.72],
  [0.1, 0.82],
  [0, 1.1],
];
/** In draughts: the gap between the sternpost and the rudder, and the radius of a screw in it. */
const RUDDER_GAP = { plain: 0.08, screw: 0.42 };
const SCREW_RADIUS = 0.36;
/** Across and out from the shaft, and fore and aft, in radii. */
const SCREW_BLADE: Point[] = [
  [0, 0, 0],
  [-0.3, 0.7, -0.36],
  [0, 1, 0],
  [0.3, 0.7, 0.36],
];

/** Copper with scum at the waterline, which weed darkens towards the keel. */
export function coppered({ draught }: HullForm): Paint {
  return {
    patterned: ([x, y, z]) => {
      const depth = -y / draught;
      const streak = speckle([Math.sign(x), 0, Math.round(z)]) - 0.5;
      const copper = mix(SHEATHING.scum, SHEATHING.bright, 0.25 + 2 * depth + 0.6 * streak);
      return mix(copper, SHEATHING.weed, 1.5 * depth - 0.3 + 0.3 * streak);
    },
  };
}

/** The stem, keel and rudder, with a screw before the rudder if she has one. */
export function backbone(
  sketch: Sketch,
  form: HullForm,
  paint: number,
  stern: keyof typeof RUDDER_GAP = 'plain',
): void {
  const { draught, freeboard } = form;
  const width = 0.05 + form.beam * 0.022;
  const heights = [-draught, ...BILGE_LINES.map((share) => -share * draught), freeboard];
  const stem = heights.map((height) => hullPoint(form, -1, height, 0));
  const heel = hullPoint(form, 1, -draught, 0);
  const stock = shifted(heel, [0, 0, draught * RUDDER_GAP[stern]]);
  const blade = RUDDER_OUTLINE.map(([aft, up]) => shifted(stock, [0, up * draught, aft * draught]));
  // The stem thins towards the keel, to run into it.
  const radii = stem.map((_, index) => (index < 2 ? 0.6 * width : width));
  tube(sketch, stem, radii, paint, 4);
  beam(sketch, stem[0], stock, width, paint);
  face(sketch, blade, paint, 'both');
  if (stern === 'screw') {
    const hub = shifted(partWay(heel, stock, 0.6), [0, draught * 0.42, 0]);
    beam(sketch, shifted(hub, [0, 0, -draught]), hub, width, paint);
    screw(sketch, hub, draught * SCREW_RADIUS);
  }
}

function screw(sketch: Sketch, at: Point, radius: number): void {
  for (const roll of [15, 195]) {
    sketch.place({ at, roll, scale: radius }, () =>
      face(sketch, SCREW_BLADE, COLOURS.brass, 'both'),
    );
  }
}
