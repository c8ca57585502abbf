import { IcosahedronGeometry, SphereGeometry } from 'three';
import type { Assembly, Placement } from './assembly';
import { coats, mottle, ramp } from './hide';
import { type Girth, Limb } from './limb';
import { type Point, SIDES, spread } from './model';
import { type Paint, WET_SKIN } from './paints';
import { seededRandom } from './random';

const FOAM: Paint = { colour: '#e6f1f2', glow: 0.35 };
const PUPIL: Paint = { colour: '#050506', wet: 0.6 };
const IRIS: Paint = { colour: '#ffffff', wet: 0.6, glow: 0.6 };

/** Looks along x. `pupil` is its height and width as shares of the eye's. */
export function eye(
  assembly: Assembly,
  options: Placement & { radius: number; iris: string; rim: string; pupil: [number, number] },
): void {
  const { radius, iris, rim, pupil } = options;
  const socket = assembly.placed(options).placed({ scale: radius });
  const spine: Point[] = [
    [-1, 0, 0],
    [1, 0, 0],
  ];
  const girth: Girth[] = [
    [0, 0],
    [0.15, 0.71],
    [0.5, 1],
    [0.85, 0.71],
    [1, 0],
  ];
  new Limb({ spine, girth }).build(socket, {
    paint: IRIS,
    sides: 20,
    tint: ({ along, rest }) =>
      coats(iris, [rim, ramp(along + 0.06 * mottle(rest, 0.3), 0.92, 0.62)]),
  });
  socket.ball({ at: [0.62, 0, 0], radius: 1, scale: [0.44, ...pupil], paint: PUPIL });
}

/** Lids for a starboard eye with the same placement. The upper one slants down to the nose. */
export function scowl(
  assembly: Assembly,
  options: Placement & { radius: number; colour: string },
): void {
  const paint = { ...WET_SKIN, colour: options.colour };
  const socket = assembly.placed(options).placed({ scale: options.radius * 1.1 });
  const upper = socket.placed({ roll: -24 }).placed({ pitch: 17 });
  const lower = socket.placed({ roll: 180 }).placed({ pitch: 40 });
  for (const lid of [upper, lower]) {
    lid.add(new SphereGeometry(1, 20, 8, 0, 2 * Math.PI, 0, Math.PI / 2), { paint });
    lid.ring({ roll: 90, radius: 0.98, thickness: 0.2, paint });
  }
}

export function droplet(assembly: Assembly, at: Point, radius: number): void {
  assembly.add(new IcosahedronGeometry(radius, 0), { at, paint: FOAM });
}

/** A collar of white water round something of this radius. `height` is that of the foam. */
export function foam(
  assembly: Assembly,
  options: { at: Point; radius: number; height: number },
): void {
  const { at, radius, height } = options;
  const random = seededRandom(2);
  for (const side of SIDES) {
    const collar = assembly.placed({ at: [at[0], 0, at[2]] }).onSide(side);
    for (const angle of spread(0, Math.PI, Math.ceil((radius / height) * 16))) {
      const rise = random(0, 1) ** 3;
      const reach = radius + height * random(0, 1.3);
      const place: Point = [Math.cos(angle) * reach, rise * height, Math.sin(angle) * reach];
      droplet(collar, place, height * (0.45 - 0.3 * rise));
    }
  }
}

/** White water wherever a limb's spine passes through the surface. */
export function foamRound(assembly: Assembly, limb: Limb, height: number): void {
  const stations = spread(0, 1, 161);
  stations.slice(1).forEach((along, index) => {
    const at = limb.pointAt(along);
    if (at[1] < 0 !== limb.pointAt(stations[index])[1] < 0) {
      foam(assembly, { at, radius: Math.max(...limb.girthAt(along)), height });
    }
  });
}
