// What landscapes are sketched with. All lengths are tiles of the sketch, whatever the size of the map.
import {
  bearingTo,
  distanceBetween,
  nearestOnLine,
  type Point,
  pointAt,
  type Pose,
} from '../../../core/geometry';
import { cosDegrees, lerp, sinDegrees } from '../../../core/maths';
import { between, type Random } from '../../../core/random';
import { countWithin, type Span, times, within } from '../draw';
import { type Band, type Extent, type Knot, ridge, type Ridge } from './design';

export const SKETCH: Extent = { width: 320, height: 200 };

const CURL = { knots: 7, degrees: 110, wobble: 28 };
const TRIES_FOR_EACH_ISLAND = 14;

export function knotAt({ x, y }: Point, radius: number): Knot {
  return [x, y, radius];
}

export function centreOf([x, y]: Knot): Point {
  return { x, y };
}

export function somewhere(random: Random, across: Span, down: Span): Point {
  return { x: within(random, across), y: within(random, down) };
}

/** Land from edge to edge, for channels to be cut through. */
export function mainland(steepness: number): Ridge {
  return ridge(steepness, [SKETCH.width / 2, SKETCH.height / 2, SKETCH.width]);
}

interface Course {
  knots: number;
  /** How far a knot may lie off the straight line. */
  sway: number;
  /** The radius at the start and at the end. */
  taper: Span;
}

/** A band that winds from one point to another, swelling and narrowing as it goes. */
export function winding(random: Random, from: Point, to: Point, course: Course): Band {
  const abeam = bearingTo(from, to) + 90;
  return times(course.knots, (index) => {
    const share = index / (course.knots - 1);
    const straight = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    const sway = share > 0 && share < 1 ? between(random, -course.sway, course.sway) : 0;
    const radius = lerp(...course.taper, share) * between(random, 0.85, 1.2);
    return knotAt(pointAt(straight, abeam, sway), radius);
  });
}

/** A band that sets out on a heading and curls to one side, like a spit or a cape. */
export function curling(random: Random, root: Pose, tiles: number, taper: Span): Band {
  const curl = between(random, -CURL.degrees, CURL.degrees);
  let point: Point = root;
  return times(CURL.knots, (index) => {
    const share = index / (CURL.knots - 1);
    const knot = knotAt(point, lerp(...taper, share) * between(random, 0.65, 1.35));
    const heading = root.heading + curl * share + between(random, -CURL.wobble, CURL.wobble);
    point = pointAt(point, heading, tiles / (CURL.knots - 1));
    return knot;
  });
}

export function island(random: Random, centre: Point, radius: number, steepness: number): Ridge {
  const lobes = times(countWithin(random, [1, 3]), () => {
    const tip = pointAt(centre, between(random, 0, 360), radius * between(random, 0.8, 1.7));
    return [knotAt(tip, radius * between(random, 0.3, 0.6)), knotAt(centre, radius)];
  });
  return { steepness, knots: lobes.flat() };
}

/** Tiles from a point to the nearest edge of any band; negative inside one. */
function roomAt(point: Point, bands: readonly Band[]): number {
  const gaps = bands.flatMap((knots) =>
    knots.map((knot, index) => {
      const next = knots[index + 1] ?? knot;
      const nearest = nearestOnLine(point, centreOf(knot), centreOf(next));
      return distanceBetween(point, nearest) - Math.max(knot[2], next[2]);
    }),
  );
  return Math.min(...gaps);
}

interface Scatter {
  count: number;
  radius: Span;
  steepness: Span;
  /** The water left between one island and any other land. */
  gap: number;
}

/** The land given, and islands wherever there is room beside it. */
export function withIslands(random: Random, land: readonly Ridge[], scatter: Scatter): Ridge[] {
  const all = [...land];
  for (let tried = 0; tried < scatter.count * TRIES_FOR_EACH_ISLAND; tried++) {
    const centre = somewhere(random, [0, SKETCH.width], [0, SKETCH.height]);
    const radius = within(random, scatter.radius);
    const made = island(random, centre, radius, within(random, scatter.steepness));
    const taken = all.map(({ knots }) => knots);
    if (made.knots.every((knot) => roomAt(centreOf(knot), taken) > knot[2] + scatter.gap)) {
      all.push(made);
    }
    if (all.length === land.length + scatter.count) {
      break;
    }
  }
  return all;
}

interface Ring {
  centre: Point;
  /** Half of its width and of its height. */
  reach: Point;
  gates: number;
  /** Between the middles of the two tips that flank a gate. */
  gateDegrees: number;
  thickness: Span;
  steepness: Span;
}

const KNOTS_IN_ARC = 6;
const TIP_SHARE = 0.55;

/** An oval of land, broken by gates. */
export function brokenRing(random: Random, ring: Ring): Ridge[] {
  const turn = between(random, 0, 360);
  const gates = times(
    ring.gates,
    (gate) => turn + ((gate + between(random, 0, 0.4)) * 360) / ring.gates,
  );
  return gates.map((gate, index) => {
    const from = gate + ring.gateDegrees / 2;
    const to = (gates[index + 1] ?? gates[0] + 360) - ring.gateDegrees / 2;
    const knots = times(KNOTS_IN_ARC, (step): Knot => {
      const degrees = lerp(from, to, step / (KNOTS_IN_ARC - 1));
      const swell = between(random, 0.94, 1.06);
      const isTip = step === 0 || step === KNOTS_IN_ARC - 1;
      return [
        ring.centre.x + sinDegrees(degrees) * ring.reach.x * swell,
        ring.centre.y - cosDegrees(degrees) * ring.reach.y * swell,
        within(random, ring.thickness) * (isTip ? TIP_SHARE : 1),
      ];
    });
    return { steepness: within(random, ring.steepness), knots };
  });
}
