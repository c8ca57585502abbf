// A leg as a sum for students. Its answers follow from the rounded figures that they are given.
import { type Point, pointAt } from '../../../core/geometry';
import { MINUTES_PER_HOUR } from '../../chart/clock';
import { METRES_PER_MILE } from '../../chart/units';
import { steerFor } from '../../model/triangle';
import type { Leg } from '../../plan/legs';

export const ORIGIN: Point = { x: 0, y: 0 };

/** Slower than this over the ground, the width of a pencil line would halve the time. */
const LEAST_GROUND_KNOTS = 0.3;

/** Rounded as the desk shows them. Directions are degrees true. */
export interface Givens {
  miles: number;
  bearing: number;
  waterKnots: number;
  set: number;
  driftKnots: number;
}

export const QUESTIONS = ['course', 'groundKnots', 'minutes'] as const;
export type Question = (typeof QUESTIONS)[number];
export type Solution = Record<Question, number>;

export function givensOf(leg: Leg): Givens {
  const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
  return {
    miles: rounded(leg.metres / METRES_PER_MILE, 2),
    bearing: Math.round(leg.bearing) % 360,
    waterKnots: rounded(leg.waterKnots, 1),
    set: Math.round(leg.set) % 360,
    driftKnots: rounded(leg.driftKnots, 1),
  };
}

export function minutesFor(miles: number, knots: number): number {
  return (miles / knots) * MINUTES_PER_HOUR;
}

/** Or why there is nothing to work out. */
export function solve(givens: Givens): Solution | 'tooShort' | 'tooStrong' {
  const { miles, bearing, waterKnots, set, driftKnots } = givens;
  const current = pointAt(ORIGIN, set, driftKnots);
  const { course, groundSpeed, holdsTrack } = steerFor(bearing, waterKnots, current);
  if (miles === 0) {
    return 'tooShort';
  }
  if (!holdsTrack || groundSpeed < LEAST_GROUND_KNOTS) {
    return 'tooStrong';
  }
  return { course, groundKnots: groundSpeed, minutes: minutesFor(miles, groundSpeed) };
}
