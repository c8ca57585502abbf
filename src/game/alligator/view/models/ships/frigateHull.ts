import { face } from '../kit/face';
import { COLOURS, LAMPLIGHT, stained } from '../kit/paint';
import { ball, block, lathe, tube, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { shifted, SIDES, spread, type Point } from '../kit/space';
import { backbone, coppered } from './bottom';
import { hatchway } from './gear';
import { decking, hullPoint, planking, sidePatch, type HullForm } from './hull';
import { lowerMast, type Mast } from './rig';

export const FORM: HullForm = {
  length: 54,
  beam: 13.5,
  draught: 5.5,
  freeboard: 5.6,
  sheer: 1.3,
  tumblehome: 0.13,
  transom: 0.62,
  rake: 0.12,
  fullness: 4,
  stations: 21,
};
export const DECK = 4.4;
export const PORT_SILL = 2.45;
export const FORE: Mast = { along: -0.6, height: 43 };
const MAIN: Mast = { along: 0.03, height: 47 };
export const MIZZEN: Mast = { along: 0.58, height: 37 };
export const MASTS = [FORE, MAIN, MIZZEN];
export const STEM_HEAD = hullPoint(FORM, -1, FORM.freeboard, 0);
export const BOWSPRIT_CAP = shifted(STEM_HEAD, [0, 3, -9]);
const QUARTER_GALLERY: Profile = [
  [0, -1.3],
  [1, -0.3],
  [1, 0.1],
  [1, 0.9],
  [1.1, 1.2],
  [0, 2],
];

/** All that a frigate in commission shares with a hulk. */
export function frigateHull(sketch: Sketch, topsides: number, stripe: number): void {
  const dark = { patterned: stained(topsides, COLOURS.driftwood, 0.14) };
  planking(sketch, FORM, coppered(FORM), [
    { top: 0.55, paint: { patterned: stained(COLOURS.copper, COLOURS.verdigris, 0.9) } },
    { top: 2.25, paint: dark },
    { top: 3.65, paint: { patterned: stained(stripe, COLOURS.rust, 0.2) } },
    { top: 4.7, paint: dark },
    { top: 4.82, paint: COLOURS.spar },
    { top: FORM.freeboard, paint: dark },
  ]);
  decking(sketch, FORM, DECK, 0x4d6650, { patterned: COLOURS.deck });
  backbone(sketch, FORM, 0x5d5540);
  for (const side of SIDES) {
    for (const along of spread(-0.72, 0.72, 9)) {
      const port = { along, bottom: PORT_SILL, side, width: 1.3, height: 1 };
      sidePatch(sketch, FORM, port, COLOURS.soot);
    }
  }
  for (const mast of MASTS) {
    lowerMast(sketch, FORM, mast);
  }
  for (const z of [-12.5, 5, 11]) {
    hatchway(sketch, [0, DECK + 0.1, z], 2.8, 3);
  }
  capstan(sketch, [0, DECK, 8]);
  block(sketch, [0, DECK + 0.3, 21], [2.6, 1.3, 3.4], COLOURS.whitewash, 0.85);
  head(sketch, topsides, stripe);
  sternGallery(sketch, stripe);
}

function capstan(sketch: Sketch, at: Point): void {
  const profile: Profile = [
    [0.8, 0],
    [0.5, 1.1],
    [0.8, 1.4],
    [0, 1.55],
  ];
  sketch.place({ at }, () => lathe(sketch, profile, COLOURS.timber, 6, 'creased'));
}

function head(sketch: Sketch, topsides: number, stripe: number): void {
  const billet = shifted(STEM_HEAD, [0, -0.7, -4.4]);
  const cutwater = [
    hullPoint(FORM, -0.99, 0, 0),
    shifted(STEM_HEAD, [0, -4, -0.9]),
    shifted(STEM_HEAD, [0, -2.2, -3]),
    billet,
    shifted(STEM_HEAD, [0, -0.8, 0.5]),
  ];
  face(sketch, cutwater, topsides, 'both');
  ball(sketch, billet, [0.35, 0.6, 0.6], COLOURS.brass);
  for (const side of SIDES) {
    const rail = [hullPoint(FORM, -0.93, 3.3, side), shifted(STEM_HEAD, [side * 0.5, -2.3, -1.6])];
    tube(sketch, [...rail, billet], [0.4, 0.3, 0.12], stripe, 4);
  }
  tube(sketch, [shifted(STEM_HEAD, [0, -1, 3]), BOWSPRIT_CAP], [0.5, 0.34], topsides, 6);
}

function sternGallery(sketch: Sketch, stripe: number): void {
  for (const across of spread(-0.75, 0.75, 6)) {
    const corner = (edge: number, height: number) =>
      shifted(hullPoint(FORM, 1, height, across + edge * 0.1), [0, 0, 0.08]);
    const pane = [corner(-1, 2.6), corner(1, 2.6), corner(1, 3.55), corner(-1, 3.55)];
    face(sketch, pane, LAMPLIGHT, [0, 0, 1]);
  }
  const arch = spread(-1, 1, 7).map((across) =>
    hullPoint(FORM, 1, 5.3 - across ** 2 * 1.4, across),
  );
  tube(sketch, arch, 0.16, COLOURS.brass, 4);
  for (const side of SIDES) {
    sketch.place({ at: hullPoint(FORM, 0.95, 2.6, side), scale: [0.7, 1, 1.4] }, () => {
      lathe(
        sketch,
        QUARTER_GALLERY,
        [COLOURS.tar, stripe, LAMPLIGHT, stripe, COLOURS.tar],
        8,
        'faceted',
      );
    });
  }
}
