import { flagstaff, lantern, mountedGun } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { COLOURS } from '../kit/paint';
import { ball, beam, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { SIDES, spread, type Point } from '../kit/space';
import { backbone } from './bottom';
import { funnel } from './gear';
import { hullPoint, type HullForm } from './hull';
import { SAILCLOTH } from './rig';
import { shipOf, type ShipModel } from './ship';
import { deckhouse, WHITE_BOARDS, WORKBOAT_LINES, workboatHull } from './workboat';

const PICKET = {
  ...WORKBOAT_LINES,
  length: 18,
  beam: 4.2,
  draught: 1.4,
  freeboard: 1.2,
  sheer: 0.6,
};

/** A steam launch with a howitzer in the bow and an awning aft. */
export function buildPicketBoat(flag: Flag): ShipModel {
  const sketch = new Sketch('planks');
  const deck = 0.75;
  workboatHull(sketch, PICKET, 0x4b5257, deck);
  backbone(sketch, PICKET, COLOURS.tar, 'screw');
  sketch.place({ at: [0, deck + 0.3, -6] }, () => mountedGun(sketch, 2.1));
  deckhouse(sketch, [0, deck, -2.9], [1.9, 2.1, 1.9], WHITE_BOARDS);
  const boiler = [-1.5, -1.4, 0.4, 0.55, 2, 2.2].map((z): Point => [0, deck + 0.55, z]);
  const { iron, brass, timber } = COLOURS;
  tube(sketch, boiler, [0, 0.8, 0.8, 0.8, 0.8, 0], [iron, timber, brass, timber, iron], 10);
  ball(sketch, [0, deck + 1.4, 1.3], [0.32, 0.5, 0.32], brass, 8);
  awning(sketch, PICKET, 0.32, 0.85, 3);
  lantern(sketch, [0, deck + 2.55, -3.3], 0.7);
  return shipOf(sketch, {
    flag,
    flagHead: flagstaff(sketch, [0, 1.3, 8.8], 3.6),
    hoistMetres: 1.2,
    funnel: funnel(sketch, [0, deck + 1.2, -0.6], 0.36, 3.9, brass),
  });
}

function awning(sketch: Sketch, form: HullForm, from: number, to: number, height: number): void {
  const rows = spread(from, to, 3).map((along) => {
    const [halfWidth, rail, z] = hullPoint(form, along, form.freeboard, 0.94);
    for (const side of SIDES) {
      beam(sketch, [side * halfWidth, rail, z], [side * halfWidth, height, z], 0.06, COLOURS.iron);
    }
    return spread(-1, 1, 5).map((x): Point => [x * halfWidth, height + 0.4 * (1 - x * x), z]);
  });
  skin(sketch, rows, SAILCLOTH, { facing: 'both' });
}
