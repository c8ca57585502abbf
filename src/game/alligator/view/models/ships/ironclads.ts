import { flagstaff } from '../kit/fittings';
import type { Flag } from '../kit/flag';
import { solidMesh, type SolidMesh } from '../kit/model';
import { COLOURS, mix, speckle, type Tint } from '../kit/paint';
import { block, tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { SIDES, type Point } from '../kit/space';
import { backbone, coppered } from './bottom';
import { casemate, type Casemate } from './casemate';
import { funnel, guardRail, stowedBoat } from './gear';
import { decking, hullLine, planking, type HullForm } from './hull';
import { shipOf, type ShipModel } from './ship';

const LOW_HULL = { sheer: 0.1, tumblehome: 0, transom: 0, rake: 0.04, stations: 19 };

export function buildVirginia(flag: Flag): ShipModel {
  const form = { ...LOW_HULL, length: 84, beam: 15.5, draught: 6.7, freeboard: 0.5, fullness: 4.6 };
  const house = { length: 54, width: 15.2, eaves: 0.3, roof: 4.7, inset: 5.2, facets: 9 };
  const sketch = new Sketch('armour');
  ironclad(sketch, form, { ...house, gunsASide: 4, colour: 0x4a4a4c });
  const ram: Point[] = [-39.5, -41.8, -43.2].map((z) => [0, -1.3, z]);
  tube(sketch, ram, [1.3, 0.9, 0.1], COLOURS.iron, 4);
  const breakwater = [0.3, 1.5].map((y): Point[] => [
    [-5.2, y, -29],
    [0, y, -39],
    [5.2, y, -29],
  ]);
  skin(sketch, breakwater, COLOURS.timber, { facing: 'both', finish: 'faceted' });
  for (const side of SIDES) {
    sketch.place({ at: [side * 4.6, 3.3, 12] }, () => stowedBoat(sketch, 7.5));
    for (const z of [9.5, 14.5]) {
      const davit: Point[] = [
        [side * 2.8, 4.2, z],
        [side * 3.2, 6, z],
        [side * 4.6, 6.1, z],
        [side * 4.6, 4, z],
      ];
      tube(sketch, davit, [0.09, 0.09, 0.07, 0.03], COLOURS.iron, 3);
    }
  }
  flagstaff(sketch, [0, 4.7, -17], 5);
  const ship = shipOf(sketch, {
    flag,
    flagHead: flagstaff(sketch, [0, 4.7, 20.5], 8),
    hoistMetres: 3,
    funnel: funnel(sketch, [0, 4.7, -3], 1.25, 8.5, COLOURS.iron),
  });
  ship.root.add(bottom(form));
  return ship;
}

export function buildIronclad(flag: Flag): ShipModel {
  const form = { ...LOW_HULL, length: 52, beam: 11, draught: 3.6, freeboard: 0.8, fullness: 3.4 };
  const house = { length: 28, width: 10.2, eaves: 0.6, roof: 3.9, inset: 3, facets: 3 };
  const sketch = new Sketch('armour');
  ironclad(sketch, form, { ...house, gunsASide: 2, colour: 0x77838c });
  const ship = shipOf(sketch, {
    flag,
    flagHead: flagstaff(sketch, [0, 3.9, 10], 6),
    hoistMetres: 2.3,
    funnel: funnel(sketch, [0, 3.9, -1.5], 0.95, 7, COLOURS.whitewash),
  });
  ship.root.add(bottom(form));
  return ship;
}

function ironclad(sketch: Sketch, form: HullForm, house: Casemate): void {
  const armour: Tint = (point) => {
    const rustiness = speckle([point[0], 0, point[2]]) ** 2 * (0.5 - point[1] * 0.09);
    return mix(house.colour, COLOURS.rust, rustiness);
  };

  decking(sketch, form, form.freeboard - 0.15, COLOURS.tar, { patterned: armour });
  casemate(sketch, house, armour);
  for (const side of SIDES) {
    guardRail(sketch, hullLine(form, form.freeboard, side).slice(-6), 1);
    for (const end of SIDES) {
      block(
        sketch,
        [side, form.freeboard - 0.2, end * form.length * 0.42],
        [0.4, 1, 0.4],
        COLOURS.tar,
      );
    }
  }
}

/** The wooden hull, in a mesh of its own because a sketch has only one pattern. */
function bottom(form: HullForm): SolidMesh {
  const sketch = new Sketch('planks');
  planking(sketch, form, coppered(form), [{ top: form.freeboard, paint: COLOURS.tar }]);
  backbone(sketch, form, 0x5d5540, 'screw');
  return solidMesh(sketch);
}
