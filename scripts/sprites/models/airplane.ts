import type { Color } from 'three';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { coats, ramp, mottle } from '../kit/hide';
import { Limb } from '../kit/limb';
import { around, type Model, type Point, SIDES, spread } from '../kit/model';
import { BRASS, DARK_GREY, GUNMETAL, type Paint, RED, SOOT, STEEL, YELLOW } from '../kit/paints';
import type { Spot } from '../kit/sweep';

const DOPE: Paint = { colour: '#ffffff', wear: 0.3, gloss: 0.35 };
const PERSPEX: Paint = { colour: '#14344a', gloss: 0.6, wet: 1 };
const SEA_BLUE = '#38536b';
const GULL_GREY = '#c3cbcd';
const WARNING = '#c8281a';
const WING_METRES = 2.5;

const fuselage = new Limb({
  spine: [
    [-16, 1, 0],
    [-9, 0.1, 0],
    [0, -1.1, 0],
    [9, -1.4, 0],
    [16, -1.2, 0],
  ],
  girth: [
    [0, 0],
    [0.03, 0.5, 0.35],
    [0.25, 1.2, 0.95],
    [0.5, 2, 1.8],
    [0.75, 2.05, 1.9],
    [0.92, 1.4, 1.35],
    [0.98, 0.8],
    [1, 0],
  ],
});

function camouflage({ back, rest }: Spot): Color {
  const pattern = mottle(rest, 6);
  return coats(
    GULL_GREY,
    [SEA_BLUE, ramp(back + 0.12 * pattern, -0.25, -0.15)],
    ['#22323f', ramp(pattern, 0.05, 0.12) * ramp(back, -0.1, 0)],
  );
}

function wingColours(spot: Spot): Color {
  const { along, rest } = spot;
  const seam = ramp(Math.abs((rest.x % 2.6) - 1.3), 0.16, 0.05);
  const hinge = ramp(Math.abs(rest.z - 4.1 + along * 1.4), 0.3, 0.1);
  return camouflage(spot)
    .lerp(coats(WARNING), ramp(Math.abs(along - 0.74), 0.05, 0.04))
    .multiplyScalar(1 - 0.3 * Math.max(seam, hinge));
}

/** The boat's bottom: a keel between hard chines, with a step so that it can leave the water. */
function planingHull(half: Assembly): void {
  const runs = [
    { from: 0.55, to: 0.985, depth: 0.75 },
    { from: 0.27, to: 0.55, depth: 0.25 },
  ];
  for (const { from, to, depth } of runs) {
    const sections = spread(from, to, 16).map((along): Point[] => {
      const [x, y] = fuselage.pointAt(along);
      const [height, width] = fuselage.girthAt(along);
      const chine = y - height * 0.72;
      return [
        [x, y - height * 0.25, width * 0.96],
        [x, chine, width * 1.02],
        [x, y - height - depth, 0],
      ];
    });
    const step = sections[0].map(([x, y]): Point => [x, y, 0]);
    const rows = [step, ...sections];
    half.skin({ rows: rows.map((row) => row.slice(0, 2)), paint: { ...DOPE, colour: GULL_GREY } });
    half.skin({
      rows: rows.map((row) => row.slice(1)),
      paint: { ...DOPE, colour: '#59666e', wear: 0.7 },
    });
  }
}

function pod(
  assembly: Assembly,
  options: { from: Point; to: Point; radius: number; paint: Paint },
): void {
  const { from, to, radius, paint } = options;
  const body = new Limb({
    spine: [from, to],
    girth: [
      [0, 0],
      [0.2, radius * 0.55],
      [0.55, radius],
      [0.88, radius * 0.95],
      [1, 0],
    ],
  });
  body.build(assembly, { paint });
}

function engine(half: Assembly): void {
  const mount = half.placed({ at: [7.6, WING_METRES - 0.1, 4.6] });
  const nacelle = new Limb({
    spine: [
      [-8, 0, 0],
      [0, 0, 0],
    ],
    girth: [
      [0, 0],
      [0.3, 0.7],
      [0.7, 1.2],
      [0.93, 1.25],
      [1, 1],
    ],
  });
  nacelle.build(mount, {
    paint: DOPE,
    rings: 48,
    tint: (spot) => camouflage(spot).lerp(coats(WARNING), ramp(spot.along, 0.86, 0.88)),
  });
  mount.rod({ from: [-0.3, 0, 0], to: [-0.05, 0, 0], radius: 1, paint: SOOT });
  mount.ball({ at: [0.2, 0, 0], radius: 0.42, scale: [2, 1, 1], paint: YELLOW });
  for (const roll of around(3)) {
    blade(mount.placed({ at: [0.4, 0, 0], roll: roll + 20 }), {
      leading: [
        [0, 0, 0.1],
        [0.12, 1.4, 0.28],
        [0, 2.7, 0.05],
      ],
      trailing: [
        [0, 0, -0.1],
        [-0.12, 1.4, -0.28],
        [0, 2.7, -0.05],
      ],
      thickness: 0.2,
      rings: 10,
      paint: GUNMETAL,
    });
  }
}

function torpedo(half: Assembly): void {
  const rack = half.placed({ at: [3, WING_METRES - 1.7, 9.6] });
  pod(rack, {
    from: [-4.2, 0, 0],
    to: [3.4, 0, 0],
    radius: 0.55,
    paint: { ...STEEL, colour: '#4d565c' },
  });
  rack.ball({ at: [2.9, 0, 0], radius: 0.54, scale: [1.9, 1, 1], paint: RED });
  for (const roll of [45, 135]) {
    rack.placed({ roll }).box({ at: [-3.7, -0.8, 0], size: [0.9, 1.6, 0.08], paint: BRASS });
  }
  for (const x of [-0.8, 1.2]) {
    rack.box({ at: [x, 0.4, 0], size: [0.6, 1.4, 0.18], paint: DARK_GREY });
  }
}

function wing(half: Assembly): void {
  const edge = (points: number[][]) =>
    points.map(([x, z]): Point => [x, WING_METRES + z * 0.045, z]);
  blade(half, {
    leading: edge([
      [5.8, 0],
      [5.8, 5],
      [5.6, 10],
      [5.2, 15],
      [4.6, 19.4],
      [3, 21],
    ]),
    trailing: edge([
      [-0.4, 0],
      [-0.4, 5],
      [-0.1, 10],
      [0.6, 15],
      [1.4, 19.4],
      [2.8, 21],
    ]),
    thickness: 0.17,
    rings: 150,
    paint: DOPE,
    tint: wingColours,
  });
  const grey = { ...DOPE, colour: GULL_GREY };
  for (const x of [1.2, 4.2]) {
    half.rod({ from: [x, -1.2, 1.7], to: [x, WING_METRES + 0.2, 8], radius: 0.14, paint: grey });
    half.rod({
      from: [x * 0.6 + 1.3, 0.7, 17],
      to: [x * 0.6 + 1.3, 3.2, 17],
      radius: 0.13,
      paint: grey,
    });
  }
  pod(half, { from: [0, 0.6, 17], to: [5.4, 0.4, 17], radius: 0.62, paint: grey });
  blade(half, {
    leading: [
      [-11.6, 2.9, 0],
      [-12.4, 3, 4],
      [-13.3, 3.1, 6.2],
      [-14.5, 3.1, 6.8],
    ],
    trailing: [
      [-15.6, 2.9, 0.3],
      [-15.7, 3, 4],
      [-15.4, 3.1, 6.2],
      [-14.7, 3.1, 6.8],
    ],
    thickness: 0.11,
    paint: DOPE,
    tint: camouflage,
  });
}

function glazing(plane: Assembly): void {
  const bubbles: { at: Point; scale: Point }[] = [
    { at: [10, 0.3, 0], scale: [2.3, 1.15, 1.35] },
    { at: [14.2, 0, 0], scale: [0.85, 0.85, 0.8] },
    { at: [-4.2, 0, 0], scale: [1.9, 0.85, 1.95] },
  ];
  for (const bubble of bubbles) {
    const dome = plane.placed(bubble);
    dome.ball({ radius: 1, paint: PERSPEX });
    for (const x of [-0.5, 0, 0.5]) {
      const radius = Math.sqrt(1 - x ** 2);
      dome.ring({ at: [x, 0, 0], turn: 90, radius, thickness: 0.07, paint: { colour: GULL_GREY } });
    }
  }
  plane.rod({ from: [14.5, 0.4, 0], to: [15.9, 0.6, 0], radius: 0.08, paint: SOOT });
  for (const side of SIDES) {
    for (const along of spread(0.48, 0.74, 5)) {
      fuselage
        .onSkin(plane, along, side * 82)
        .ball({ radius: 0.24, scale: [1, 0.3, 1], paint: PERSPEX });
    }
  }
}

export function airplane(): Model {
  const plane = new Assembly();
  fuselage.build(plane, {
    paint: DOPE,
    rings: 160,
    sides: 56,
    tint: (spot) =>
      camouflage(spot).lerp(coats(WARNING), ramp(Math.abs(spot.along - 0.23), 0.028, 0.022)),
  });
  blade(plane, {
    leading: [
      [7, 0, 0],
      [5.7, 1.3, 0],
      [5.4, WING_METRES, 0],
    ],
    trailing: [
      [-2, 0, 0],
      [0, 1.3, 0],
      [0, WING_METRES, 0],
    ],
    thickness: 0.22,
    paint: { ...DOPE, colour: SEA_BLUE },
  });
  blade(plane, {
    leading: [
      [-8, 0.8, 0],
      [-11.2, 2.6, 0],
      [-12.6, 5.6, 0],
      [-14.2, 6.5, 0],
    ],
    trailing: [
      [-15.8, 0.9, 0],
      [-16, 2.8, 0],
      [-15.6, 5.6, 0],
      [-14.4, 6.5, 0],
    ],
    thickness: 0.11,
    rings: 60,
    paint: DOPE,
    tint: ({ along }) => coats(SEA_BLUE, [WARNING, ramp(along, 0.55, 0.57)]),
  });
  glazing(plane);
  for (const side of SIDES) {
    const half = plane.onSide(side);
    planingHull(half);
    wing(half);
    engine(half);
    torpedo(half);
  }
  return { assembly: plane, isWhole: true, belowDegrees: 11, bounce: 1 };
}
