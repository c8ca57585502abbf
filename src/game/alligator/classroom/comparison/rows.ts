// The figures of the comparison's table.
import type { Difficulty } from '../../../core/difficulty';
import type { InputError } from '../../../core/inputError';
import { type Assignment, type Condition, departuresOf } from '../../plan/assignment';
import { faultsOf } from '../../plan/faults';
import { legsOf } from '../../plan/legs';
import { type Omissions, omissionsOf } from '../../plan/omissions';
import type { Plan } from '../../plan/plan';
import type { Warning } from '../../plan/warnings';
import type { Theatre } from '../../raids/theatre';
import type { Run } from '../report';
import { commonest } from './commonest';
import type { Entry } from './comparison';

/** What the desk would say of a plan. */
export interface Forecast {
  metres: number;
  seconds: number;
  warnings: Warning[];
  faults: InputError[];
  omissions: Omissions;
}

export interface Row extends Entry, Forecast {
  /** The share of its trials that were won; null before the first. */
  success: number | null;
  commonestFailure: Run['cause'] | undefined;
  /** The first required mark that its route leaves out. */
  omittedMark: Theatre['marks'][number]['id'] | undefined;
  /** The conditions in which it ignores the teacher's assignment. */
  departures: Condition[];
  /** By success, and then by the time of the won trials. Equal plans share one. */
  rank: number | null;
}

const forecasts = new WeakMap<Plan, Forecast>();

function forecastOf(theatre: Theatre, plan: Plan): Forecast {
  const known = forecasts.get(plan);
  if (known) {
    return known;
  }
  const legs = legsOf(theatre, plan);
  const forecast = {
    metres: legs.reduce((sum, leg) => sum + leg.metres, 0),
    seconds: legs.reduce((sum, leg) => sum + leg.leavingSeconds - leg.startSeconds, 0),
    warnings: legs.flatMap((leg) => leg.warnings),
    faults: faultsOf(theatre, plan),
    omissions: omissionsOf(theatre, plan),
  };
  forecasts.set(plan, forecast);
  return forecast;
}

export function winsIn(runs: readonly Run[]): Run[] {
  return runs.filter(({ outcome }) => outcome === 'won');
}

/** Each kind of omission counts as one, so that an empty route does not look the safest. */
export function warningCountOf({ warnings, omissions }: Forecast): number {
  const { targets, marks, isStranded } = omissions;
  return warnings.length + [targets > 0, marks.length > 0, isStranded].filter(Boolean).length;
}

export function isInDanger(forecast: Forecast): boolean {
  const cautions = forecast.warnings.filter(({ level }) => level === 'caution');
  return warningCountOf(forecast) > cautions.length;
}

export function successOf(runs: readonly Run[]): number | null {
  return runs.length > 0 ? winsIn(runs).length / runs.length : null;
}

function meanWinningSeconds(runs: readonly Run[]): number {
  const wins = winsIn(runs);
  return wins.reduce((sum, { seconds }) => sum + seconds / wins.length, 0);
}

function beats(one: readonly Run[], other: readonly Run[]): boolean {
  const lead = (successOf(one) ?? 0) - (successOf(other) ?? 0);
  return lead === 0 ? meanWinningSeconds(one) < meanWinningSeconds(other) : lead > 0;
}

/** A row holds only the trials at this difficulty. */
export function rowsOf(
  theatre: Theatre,
  entries: readonly Entry[],
  difficulty: Difficulty,
  assignment?: Assignment,
): Row[] {
  const allTrials = entries.map(({ trials }) =>
    trials
      .filter((run) => run.difficulty === difficulty)
      .toSorted((one, other) => one.seed - other.seed),
  );
  return entries.map((entry, index) => {
    const trials = allTrials[index];
    const failures = trials.filter(({ outcome }) => outcome !== 'won');
    const forecast = forecastOf(theatre, entry.plan);
    return {
      ...entry,
      ...forecast,
      omittedMark: theatre.marks.find((_, mark) => forecast.omissions.marks.includes(mark))?.id,
      departures: assignment ? departuresOf(entry.plan, assignment) : [],
      trials,
      success: successOf(trials),
      commonestFailure: commonest(failures.map(({ cause }) => cause)),
      rank: trials.length > 0 ? 1 + allTrials.filter((other) => beats(other, trials)).length : null,
    };
  });
}
