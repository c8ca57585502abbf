// Marks an answer. A wrong one is compared with what each common slip would have given.
import { turnBetween } from '../../../core/maths';
import { MINUTES_PER_HOUR } from '../../chart/clock';
import { type Givens, minutesFor, type Question, type Solution, solve } from './exercise';
import { readAnswer } from './readAnswer';

/** What a school protractor and a ruler can do on the printed triangle. */
export const TOLERANCE = { degrees: 3, knots: 0.1 };

/** Lets an answer that lies exactly on the tolerance pass, whatever the last bits say. */
const ROUNDING = 1e-6;

type Slip =
  | 'beyondCircle'
  | 'currentIgnored'
  | 'wrongWay'
  | 'backwards'
  | 'anticlockwise'
  | 'setCopied'
  | 'waterSpeed'
  | 'driftReversed'
  | 'driftAdded'
  | 'hours'
  | 'seconds'
  | 'inverted'
  | 'timeThroughWater'
  | 'followsOn';

export type Mark = 'right' | 'blank' | 'notANumber' | Slip | `${Question}Wrong`;
export type Answers = Record<Question, string>;

type Suspect = [mark: Mark, fits: boolean];

/** The same leg with the current running the other way. */
function againstSet(givens: Givens): Solution | null {
  const solution = solve({ ...givens, set: givens.set + 180 });
  return typeof solution === 'string' ? null : solution;
}

function courseSuspects(answer: number, givens: Givens, { course }: Solution): Suspect[] {
  const isNear = (degrees: number): boolean =>
    Math.abs(turnBetween(answer, degrees)) <= TOLERANCE.degrees + ROUNDING;
  const mirrored = 2 * givens.bearing - course;
  const isNearerMirror =
    Math.abs(turnBetween(answer, mirrored)) < Math.abs(turnBetween(answer, givens.bearing));
  return [
    ['beyondCircle', answer > 360],
    ['right', isNear(course) || isNear(Math.round(course))],
    ['wrongWay', isNear(mirrored) && isNearerMirror],
    ['currentIgnored', isNear(givens.bearing)],
    ['backwards', isNear(course + 180)],
    ['anticlockwise', isNear(-course) || isNear(180 - course)],
    ['setCopied', answer === givens.set],
  ];
}

function speedSuspects(answer: number, givens: Givens, { groundKnots }: Solution): Suspect[] {
  const { waterKnots, driftKnots } = givens;
  const isNear = (knots = NaN): boolean => Math.abs(answer - knots) <= TOLERANCE.knots + ROUNDING;
  const isExactly = (knots: number): boolean => Math.abs(answer - knots) < ROUNDING;
  return [
    ['right', isNear(groundKnots) || isNear(Number(groundKnots.toFixed(1)))],
    ['waterSpeed', isExactly(waterKnots)],
    ['driftReversed', isNear(againstSet(givens)?.groundKnots)],
    ['driftAdded', isExactly(waterKnots + driftKnots) || isExactly(waterKnots - driftKnots)],
  ];
}

/** The times that follow from any speed that passes for this one. */
export function minutesAllowed(miles: number, knots: number): [least: number, most: number] {
  const shown = Number(knots.toFixed(1));
  return [
    minutesFor(miles, Math.max(knots, shown) + TOLERANCE.knots),
    minutesFor(miles, Math.min(knots, shown) - TOLERANCE.knots),
  ];
}

function timeSuspects(
  answer: number,
  givens: Givens,
  solution: Solution,
  typed: Answers,
): Suspect[] {
  const { miles } = givens;
  const { groundKnots } = solution;
  /** Rounding is no mistake: to a tenth of a minute, or to a whole one. */
  const roundsFrom = ([least, most]: [number, number]): boolean => {
    const slack = (Number.isInteger(answer) ? 0.5 : 0.05) + ROUNDING;
    return answer > 0 && answer >= least - slack && answer <= most + slack;
  };
  const followsFrom = (knots: number | null): boolean =>
    knots !== null && roundsFrom([minutesFor(miles, knots), minutesFor(miles, knots)]);
  const isAbout = (value: number): boolean => Math.abs(answer / value - 1) < 0.15;
  const hours = miles / groundKnots;
  return [
    ['right', roundsFrom(minutesAllowed(miles, groundKnots))],
    ['hours', isAbout(hours) || Math.abs(answer - hours) <= 0.006],
    ['timeThroughWater', followsFrom(givens.waterKnots)],
    ['followsOn', followsFrom(readAnswer('groundKnots', typed.groundKnots))],
    ['seconds', isAbout(solution.minutes * MINUTES_PER_HOUR)],
    ['inverted', isAbout(1 / hours) || isAbout(MINUTES_PER_HOUR / hours)],
  ];
}

const SUSPECTS = { course: courseSuspects, groundKnots: speedSuspects, minutes: timeSuspects };

export function markOf(
  question: Question,
  givens: Givens,
  solution: Solution,
  typed: Answers,
): Mark {
  const answer = readAnswer(question, typed[question]);
  if (answer === null) {
    return typed[question].trim() === '' ? 'blank' : 'notANumber';
  }
  const likeliest = SUSPECTS[question](answer, givens, solution, typed).find(([, fits]) => fits);
  return likeliest?.[0] ?? `${question}Wrong`;
}
