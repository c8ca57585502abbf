import type { Vector3 } from 'three';
import type { Attack } from '../../../model/attack';
import { BOAT, type Drive } from '../../../model/boat';
import { face } from '../kit/face';
import { modelOf, type Model } from '../kit/model';
import { COLOURS } from '../kit/paint';
import { Puppet } from '../kit/puppet';
import { ball, lathe, porthole, tube, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { matrixOf, SIDES, spread, vector, type Point } from '../kit/space';
import { helmet } from '../people/helmet';
import { paddles, screw } from './drives';
import { BOAT_GREEN, boatHull, DEADLIGHT, hatchCover, platingAt } from './hull';

export interface AlligatorModel extends Model {
  /** The air hose's coupling and the diver's door, in the root's own space. */
  hoseCoupling: Vector3;
  lock: Vector3;
  /** A stroke runs from 0 to 1 and pulls in its first half. Positive rudder turns to starboard. */
  animate(motion: { strokePhase: number; rudderDegrees: number }): void;
}

const TOWER_FOOT: Point = [0, BOAT.height / 2, -3.35];
const EYE_HEIGHT = 0.36;
const HOSE_COUPLING = platingAt(0.45, 0, 0.16);

export function buildAlligator(options: { drive: Drive; attack: Attack }): AlligatorModel {
  const hull = new Sketch('plates');
  const moving = new Sketch();
  boatHull(hull);
  const lookout = options.attack === 'diver' ? tower : halfSuit;
  hull.place({ at: TOWER_FOOT }, () => lookout(hull));
  tube(hull, [platingAt(0.45, 0), HOSE_COUPLING], [0.06, 0.04], COLOURS.brass, 6);
  const work = options.drive === 'oars' ? paddles(hull, moving) : screw(moving);
  const rudderPart = moving.part(() => rudder(moving));

  const model = modelOf(hull);
  const puppet = new Puppet(moving, BOAT.length * 0.6);
  model.root.add(puppet.mesh);
  const animate: AlligatorModel['animate'] = ({ strokePhase, rudderDegrees }) => {
    work(puppet, strokePhase);
    puppet.move(rudderPart, matrixOf({ at: [0, 0, BOAT.length / 2 + 0.04], yaw: rudderDegrees }));
  };
  animate({ strokePhase: 0.25, rudderDegrees: 0 });
  return {
    ...model,
    hoseCoupling: vector(HOSE_COUPLING),
    lock: vector(platingAt(-4.9, Math.PI)),
    animate,
  };
}

function tower(sketch: Sketch): void {
  const plating = { patterned: BOAT_GREEN };
  const profile: Profile = [
    [0.44, -0.17],
    [0.36, 0.05],
    [0.32, 0.1],
    [0.3, 0.42],
    [0.25, 0.49],
  ];
  lathe(sketch, profile, plating, 12);
  sketch.place({ at: [0, BOAT.towerHeight - 0.12, 0] }, () => hatchCover(sketch, 0.26));
  for (const yaw of [0, 60, 120, 180, 240, 300]) {
    sketch.place({ at: [0, EYE_HEIGHT - 0.05, 0], yaw, pitch: -90 }, () => {
      sketch.place({ at: [0, 0.3, 0] }, () => porthole(sketch, 0.055, COLOURS.brass, DEADLIGHT));
    });
  }
}

function halfSuit(sketch: Sketch): void {
  const profile: Profile = [
    [0.42, -0.16],
    [0.36, 0.03],
    [0.27, 0.05],
    [0.22, 0.12],
    [0.23, 0.3],
  ];
  lathe(sketch, profile, [BOAT_GREEN, COLOURS.brass, COLOURS.hemp, COLOURS.hemp], 12);
  sketch.place({ at: [0, 0.4, 0] }, () => helmet(sketch));
  for (const side of SIDES) {
    const hand: Point = [side * 0.22, 0.16, -0.5];
    const arm: Point[] = [[side * 0.18, 0.28, 0], [side * 0.36, 0.14, -0.2], hand];
    tube(sketch, arm, [0.09, 0.075, 0.05], COLOURS.hemp, 7);
    ball(sketch, hand, [0.055, 0.045, 0.08], COLOURS.tar);
  }
}

function rudder(sketch: Sketch): void {
  const outline = spread(0, Math.PI, 9).map((angle): Point => [
    0,
    -0.05 - 0.55 * Math.cos(angle),
    0.62 * Math.sin(angle) ** 0.7,
  ]);
  face(sketch, outline, BOAT_GREEN, 'both');
  tube(sketch, [outline[outline.length - 1], outline[0]], 0.035, COLOURS.iron);
  for (const y of [-0.3, 0.25]) {
    const strap = [0, 0.5].map((z): Point => [0, y, z]);
    tube(sketch, strap, 0.022, COLOURS.iron, 4);
  }
}

/** The float that holds the air hose's mouth above water. Its origin is at the waterline. */
export function buildHoseFloat(): Model {
  const sketch = new Sketch();
  const profile: Profile = [
    [0.04, -0.32],
    [0.24, -0.16],
    [0.32, 0],
    [0.32, 0.04],
    [0.2, 0.14],
    [0.04, 0.18],
  ];
  lathe(sketch, profile, [COLOURS.tar, COLOURS.tar, COLOURS.brass, BOAT_GREEN, BOAT_GREEN], 10);
  const gooseneck: Point[] = [
    [0, 0.15, 0],
    [0, 0.46, 0],
    [0, 0.55, 0.06],
    [0, 0.54, 0.15],
    [0, 0.44, 0.2],
  ];
  tube(sketch, gooseneck, [0.035, 0.035, 0.035, 0.035, 0.06], COLOURS.copper, 6);
  return modelOf(sketch);
}
