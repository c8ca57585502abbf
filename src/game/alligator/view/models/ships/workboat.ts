import { face } from '../kit/face';
import { COLOURS, LAMPLIGHT, stained, type Paint } from '../kit/paint';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import type { Point } from '../kit/space';
import { alongWalls, opening, outlineOf, type Plan } from '../kit/walls';
import { coppered } from './bottom';
import { decking, planking, type HullForm } from './hull';

export const WORKBOAT_LINES = {
  tumblehome: 0.02,
  transom: 0.45,
  rake: 0.1,
  fullness: 2.8,
  stations: 15,
};
export const WHITE_BOARDS = { patterned: stained(COLOURS.whitewash, COLOURS.driftwood, 0.4) };

export function workboatHull(sketch: Sketch, form: HullForm, topsides: number, deck: number): void {
  const side = { patterned: stained(topsides, COLOURS.rust, 0.25) };
  planking(sketch, form, coppered(form), [
    { top: form.freeboard * 0.14, paint: 0x7c2f24 },
    { top: form.freeboard * 0.62, paint: side },
    { top: form.freeboard * 0.72, paint: COLOURS.canvas },
    { top: form.freeboard, paint: side },
  ]);
  decking(sketch, form, deck, COLOURS.canvas, { patterned: COLOURS.deck });
}

/** A deckhouse with cut corners, windows all round and an overhanging roof. */
export function deckhouse(
  sketch: Sketch,
  foot: Point,
  [width, height, length]: Point,
  walls: Paint,
) {
  const x = width / 2;
  const z = length / 2;
  const cut = width * 0.28;
  const plan: Plan = [
    [cut - x, -z],
    [x - cut, -z],
    [x, cut - z],
    [x, z],
    [-x, z],
    [-x, cut - z],
  ];
  sketch.place({ at: foot }, () => {
    const rows = [
      outlineOf(plan, 0, 0),
      outlineOf(plan, 0, height),
      outlineOf(plan, -0.22, height),
      outlineOf(plan, -0.22, height + 0.12),
    ];
    skin(sketch, rows, [walls, COLOURS.tar, COLOURS.timber], { isClosed: true, finish: 'faceted' });
    face(sketch, rows[3], COLOURS.driftwood, [0, 1, 0]);
    alongWalls(sketch, plan, cut * 1.3, () => {
      opening(sketch, [0, height - 0.95, -0.04], cut * 0.7, 0.65, LAMPLIGHT);
    });
  });
}
