import { OBSTRUCTIONS } from '../../../model/obstructions';
import { modelOf, type Model } from '../kit/model';
import { COLOURS, mix, speckle, type Tint } from '../kit/paint';
import { beam, block, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { partWay, SIDES, spread, type Point } from '../kit/space';
import { hullPoint, type HullForm } from '../ships/hull';
import { boulder } from './rocks';

const LIST_DEGREES = 13;
const FRAMES = 23;
const CRIB_WIDTH = OBSTRUCTIONS.crib.widthMetres;
const LOG_RADIUS = 0.27;

const sodden: Tint = (point) => mix(0x77664c, 0x46603a, speckle(point) ** 1.5);

/** A hull that lies heeled in the mud, stove in amidships, with the stumps of her masts. */
export function buildWreck(length: number, beamMetres: number): Model {
  const form: HullForm = {
    length,
    beam: beamMetres,
    draught: beamMetres * 0.3,
    freeboard: beamMetres * 0.24,
    sheer: beamMetres * 0.1,
    tumblehome: 0.1,
    transom: 0,
    rake: 0.12,
    fullness: 3.4,
    stations: FRAMES,
  };
  const sketch = new Sketch('planks');
  sketch.place({ at: [0, form.draught * 0.6, 0], roll: LIST_DEGREES }, () => {
    for (const side of SIDES) {
      brokenSide(sketch, form, side);
    }
    for (const along of [-0.82, -0.73, -0.64, -0.45, 0.36, 0.55, 0.64, 0.73, 0.82]) {
      const [port, starboard] = SIDES.map((side) =>
        hullPoint(form, along, form.freeboard * 0.5, side),
      );
      beam(sketch, port, starboard, beamMetres * 0.04, sodden);
    }
    const radius = beamMetres * 0.04;
    const spar = (from: Point, to: Point) =>
      tube(sketch, [from, partWay(from, to, 0.93), to], [radius, radius * 0.8, 0], sodden);
    spar([0, -form.draught, -length * 0.24], [0, beamMetres * 0.95, -length * 0.22]);
    spar([0, -form.draught, length * 0.2], [0, beamMetres * 0.55, length * 0.22]);
    spar([0, form.freeboard * 1.4, length * 0.16], [-beamMetres * 0.9, -form.draught * 0.2, 0]);
    spar(hullPoint(form, -0.9, form.freeboard * 0.8, 0), [0, form.freeboard * 2, -length * 0.56]);
  });
  for (const along of spread(-0.2, 0.2, 5)) {
    const at: Point = [(speckle([along, 0, 0]) - 0.5) * beamMetres * 0.4, 0, along * length];
    sketch.place({ at, scale: beamMetres * 0.17 }, () => boulder(sketch, along));
  }
  return modelOf(sketch);
}

/** The frames stand out above planking that has rotted down to a ragged edge. */
function brokenSide(sketch: Sketch, form: HullForm, side: number): void {
  const depth = form.draught + form.freeboard;
  const rising = (along: number, top: number) =>
    [0, 0.15, 0.4, 0.7, 1].map((share) =>
      hullPoint(form, along, share * top * depth - form.draught, side),
    );
  const columns = spread(-1, 1, FRAMES).map((along) => {
    const decay = speckle([along, side, 0]);
    const breach = Math.max(0, 1 - Math.abs(along + side * 0.12) * 1.7);
    tube(sketch, rising(along, 1.05 - 0.3 * decay * breach), form.beam * 0.022, sodden, 3);
    return rising(along, 0.97 - breach * (0.5 + 0.25 * decay) - 0.1 * decay);
  });
  const strakes = columns[0].map((_, row) => columns.map((column) => column[row]));
  skin(sketch, strakes, { patterned: sodden }, { facing: 'both' });
}

/** A square pen of logs, heaped with stone up to about `height` metres. */
export function buildCrib(height: number): Model {
  const sketch = new Sketch();
  const half = CRIB_WIDTH / 2;
  const courses = Math.max(2, Math.round(height / (LOG_RADIUS * 1.8)));
  spread(0, height - LOG_RADIUS, courses).forEach((y, course) => {
    sketch.place({ yaw: course * 90 }, () => {
      for (const side of SIDES) {
        const reach = half + 0.3 * speckle([side, y, 0]);
        const log = [-reach, 0.01 - reach, reach - 0.01, reach].map((z): Point => [
          side * (half - 0.6),
          y,
          z,
        ]);
        tube(
          sketch,
          log,
          [0, LOG_RADIUS, LOG_RADIUS, 0],
          [COLOURS.driftwood, sodden, COLOURS.driftwood],
        );
      }
    });
  });
  block(sketch, [0, -1, 0], [CRIB_WIDTH - 1.5, height + 0.5, CRIB_WIDTH - 1.5], 0x5c6054);
  for (const x of spread(-1.8, 1.8, 3)) {
    for (const z of spread(-1.8, 1.8, 3)) {
      sketch.place({ at: [x, height - 0.6, z], scale: 1.3 }, () => boulder(sketch, x * 3 + z));
    }
  }
  return modelOf(sketch);
}
