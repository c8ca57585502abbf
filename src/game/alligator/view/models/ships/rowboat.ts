import { createRandom } from '../../../../core/random';
import { reachAt } from '../boat/lines';
import { face } from '../kit/face';
import { flagstaff, lantern } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { COLOURS, stained } from '../kit/paint';
import { Puppet } from '../kit/puppet';
import { beam, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { FULL_TURN, matrixOf, pointOf, SIDES, vector, type Point } from '../kit/space';
import { pose } from '../people/figure';
import { AT_THE_READY, drawSoldier, musket } from '../people/soldier';
import { backbone } from './bottom';
import { decking, hullPoint, planking, type HullForm } from './hull';
import { shipOf, type ShipModel } from './ship';

export interface RowboatModel extends ShipModel {
  /** A stroke runs from 0 to 1 and pulls in its first half. */
  animate(motion: { strokePhase: number }): void;
}

const FORM: HullForm = {
  length: 8,
  beam: 2,
  draught: 0.5,
  freeboard: 0.6,
  sheer: 0.25,
  tumblehome: 0,
  transom: 0.55,
  rake: 0.1,
  fullness: 3,
  stations: 13,
};
/** Above the waterline, so that the sea does not show inside the boat. */
const FLOOR = 0.14;
const THWARTS = [-1.5, -0.55, 0.4, 1.35];
const GUARDS = [
  { at: [0, FLOOR, -2.6], yaw: 10 },
  { at: [0, FLOOR, 2.9], yaw: -35 },
] as const;
const SWEEP_DEGREES = 26;

export function buildRowboat(flag: Flag): RowboatModel {
  const random = createRandom(FORM.length);
  const sketch = new Sketch('planks');
  const moving = new Sketch();
  hull(sketch);
  const guards = GUARDS.map((placement) => {
    sketch.place(placement, () => musket(sketch));
    return { figure: drawSoldier(moving, random, flag), frame: matrixOf(placement) };
  });
  const rowers = THWARTS.map((z, index) => {
    const side = SIDES[index % 2];
    return {
      side,
      thole: hullPoint(FORM, (z + 0.45) / 4, FORM.freeboard + 0.05, side),
      seat: matrixOf({ at: [-side * 0.15, FLOOR, z], yaw: 180 }),
      figure: drawSoldier(moving, random, flag),
      oar: moving.part(() => oar(moving, side)),
    };
  });
  const puppet = new Puppet(moving, FORM.length * 0.7);
  for (const { figure, frame } of guards) {
    pose(puppet, figure, AT_THE_READY, frame);
  }

  const animate: RowboatModel['animate'] = ({ strokePhase }) => {
    const reach = reachAt(strokePhase);
    const dip = 12 + 5 * Math.sin(strokePhase * FULL_TURN);
    for (const { side, thole, seat, figure, oar: part } of rowers) {
      const swung = matrixOf({
        at: thole,
        yaw: side * (SWEEP_DEGREES * reach + 6),
        roll: -side * dip,
      });
      puppet.move(part, swung);
      const toSeat = seat.clone().invert().multiply(swung);
      const hands = SIDES.map((hand) =>
        pointOf(vector([-side * 1.05 - hand * 0.14, 0, 0]).applyMatrix4(toSeat)),
      );
      const soles = SIDES.map((foot): Point => [foot * 0.14, 0, -0.68]);
      pose(puppet, figure, { hips: [0, 0.38, 0], lean: 8 + 30 * reach, hands, soles }, seat);
    }
  };
  animate({ strokePhase: 0.25 });
  const flagHead = flagstaff(sketch, [0, 0.6, 3.9], 1.7);
  const ship = shipOf(sketch, { flag, flagHead, hoistMetres: 0.6 });
  ship.root.add(puppet.mesh);
  return { ...ship, animate };
}

function hull(sketch: Sketch): void {
  const white = { patterned: stained(COLOURS.whitewash, COLOURS.driftwood, 0.6) };
  planking(sketch, FORM, COLOURS.slime, [
    { top: 0.42, paint: white },
    { top: FORM.freeboard, paint: COLOURS.tar },
  ]);
  decking(sketch, FORM, FLOOR, { patterned: COLOURS.spar }, { patterned: COLOURS.timber });
  backbone(sketch, FORM, COLOURS.timber);
  for (const z of THWARTS) {
    const [port, starboard] = SIDES.map((side) => hullPoint(FORM, z / 4, 0.34, side * 0.94));
    beam(sketch, port, starboard, 0.18, COLOURS.deck);
  }
  beam(sketch, [0, 0.7, -3.8], [0, 1.4, -4], 0.05, COLOURS.timber);
  lantern(sketch, [0, 1.55, -4], 0.45);
}

function oar(sketch: Sketch, side: number): void {
  const out = (metres: number, y = 0): Point => [side * metres, y, 0];
  tube(sketch, [out(-1.25), out(0), out(2.5)], [0.03, 0.045, 0.028], COLOURS.deck, 4);
  face(
    sketch,
    [out(2.2), out(2.6, 0.09), out(3.2, 0.09), out(3.2, -0.09), out(2.6, -0.09)],
    COLOURS.deck,
    'both',
  );
}
