// What covers the ground. The chart gives only heights, so woods, fields and marsh are invented.
import {
  bearingTo,
  distanceBetween,
  nearestOnLine,
  type Point,
  pointAt,
} from '../../../../core/geometry';
import { depthAt, elevationAt } from '../../../chart/depth';
import type { Chart } from '../../../chart/chart';
import { sample } from '../../../chart/grid';
import type { Landmark } from '../../../chart/landmarks';
import { FORCES } from '../../../model/forces';
import type { Circle } from '../../../raids/raid';
import { type Survey, surveyOf } from '../../../sheet/ground/survey';
import type { Setting } from '../../../sim/setting';
import { noiseAt } from '../noise';

export type Cover = 'bed' | 'beach' | 'marsh' | 'field' | 'wood' | 'town';

/** Metres above mean high water. */
const HEIGHTS = { lowestMarsh: -0.35, beach: 0.45, highestMarsh: 0.9 };
/** The width of a typical patch, and the share of the noise above which it grows. */
const PATCHES = { marsh: { metres: 420, above: 0.56 }, wood: { metres: 330, above: 0.33 } };
/** The ground is kept open round a landmark, so that it can be seen from the water. */
const CLEARING_METRES: Partial<Record<Landmark['kind'], number>> = {
  fort: 330,
  lighthouse: 330,
  headland: 0,
  bluff: 0,
  bridge: 0,
};
const USUAL_CLEARING_METRES = 150;
/** Within this of a landmark no wood stands between it and the water. */
const VISTA_METRES = 1500;
/** Behind a wood, as seen from the landmark, water is looked for at these distances. */
const SHORE_METRES = [40, 120, 250, 450];
/** A ride is cut along the line from the release point to each landmark within its length. */
const RIDE_METRES = { halfWidth: 70, longest: 3000 };
const POST_CLEARING_METRES = 55;
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];

export function isRiver({ place }: Chart): boolean {
  return place === 'drewrys-bluff' || place === 'appomattox';
}

function isInside(circles: readonly Circle<Point>[], point: Point): boolean {
  return circles.some(({ at, radiusMetres }) => distanceBetween(at, point) < radiusMetres);
}

function isOnRide(point: Point, from: Point, to: Point): boolean {
  return (
    distanceBetween(from, to) < RIDE_METRES.longest &&
    distanceBetween(point, nearestOnLine(point, from, to)) < RIDE_METRES.halfWidth
  );
}

/** The bearing on which the water lies deepest, so far from a point. */
export function seaward(chart: Chart, point: Point, metres: number): number {
  const depths = COMPASS.map((bearing) => depthAt(chart, pointAt(point, bearing, metres)));
  return COMPASS[depths.indexOf(Math.max(...depths))];
}

export class Country {
  readonly chart: Chart;
  readonly towns: Circle<Point>[];
  readonly clearings: Circle<Point>[];
  readonly isWinter: boolean;
  readonly #survey: Survey;
  readonly #landmarks: readonly Point[];
  readonly #release: Point;

  constructor({ chart, landmarks, forces, raid, itineraries }: Setting) {
    const month = Number(raid.date.split('-')[1]);
    this.chart = chart;
    this.isWinter = month <= 3 || month === 12;
    this.#survey = surveyOf(chart);
    this.#landmarks = landmarks.filter(({ kind }) => CLEARING_METRES[kind] !== 0);
    this.#release = itineraries[0].release;
    this.towns = this.#survey.towns.map((at) => ({ at, radiusMetres: at.radiusMetres }));
    this.clearings = [
      ...landmarks.map((at) => ({
        at,
        radiusMetres: CLEARING_METRES[at.kind] ?? USUAL_CLEARING_METRES,
      })),
      ...forces
        .filter(({ kind }) => !FORCES[kind].hull)
        .map(({ at }) => ({ at, radiusMetres: POST_CLEARING_METRES })),
    ];
  }

  hasWaterWithin(point: Point, metres: number): boolean {
    return sample(this.#survey.shore, point) > -metres;
  }

  coverAt(point: Point): Cover {
    const height = elevationAt(this.chart, point) - this.chart.highWaterMetres;
    if (height < HEIGHTS.lowestMarsh) {
      return 'bed';
    }
    const grows = (kind: keyof typeof PATCHES, salt: number) =>
      noiseAt(point.x / PATCHES[kind].metres, point.y / PATCHES[kind].metres, salt) >
      PATCHES[kind].above;
    if (height < HEIGHTS.highestMarsh && grows('marsh', 1)) {
      return 'marsh';
    }
    if (height < HEIGHTS.beach) {
      return 'beach';
    }
    if (isInside(this.clearings, point)) {
      return 'field';
    }
    if (isInside(this.towns, point)) {
      return 'town';
    }
    return grows('wood', 2) && !this.#isInVista(point) ? 'wood' : 'field';
  }

  #isInVista(point: Point): boolean {
    return this.#landmarks.some((landmark) => {
      if (isOnRide(point, this.#release, landmark)) {
        return true;
      }
      if (distanceBetween(landmark, point) > VISTA_METRES) {
        return false;
      }
      const outwards = bearingTo(landmark, point);
      return SHORE_METRES.some(
        (metres) => depthAt(this.chart, pointAt(point, outwards, metres)) > 0,
      );
    });
  }
}
