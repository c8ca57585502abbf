import { MINUTES_PER_HOUR } from '../chart/clock';
import type { Raid } from '../raids/raid';
import type { Theatre } from '../raids/theatre';
import { faultsOf } from './faults';
import { type Plan, PLAN_FORMAT, type Scheme } from './plan';

/** A quarter of a tide, which turns a fair stream slack or a slack one strong. */
const OPENING_OFFSET_MINUTES = 3 * MINUTES_PER_HOUR;

function planFrom({ id }: Raid, scheme: Scheme): Plan {
  return {
    format: PLAN_FORMAT,
    version: 1,
    mission: id,
    team: '',
    rationale: '',
    chancePercent: null,
    ...structuredClone(scheme),
  };
}

export function suggestedPlan(raid: Raid): Plan {
  return planFrom(raid, raid.suggested);
}

/** No routes yet, and conditions in which she can be released. */
export function blankPlan(raid: Raid): Plan {
  return planFrom(raid, { ...raid.suggested, attackRoute: [], returnRoute: [] });
}

/** What a desk opens with. Outside the trainings its hour is off the suggested one, which is for the team to find. */
export function openingPlan(theatre: Theatre): Plan {
  const blank = blankPlan(theatre.raid);
  if (theatre.raid.history === 'training') {
    return blank;
  }
  const [earliest, latest] = theatre.raid.choices.startMinutes;
  const first = Math.ceil(earliest / MINUTES_PER_HOUR);
  const count = Math.floor(latest / MINUTES_PER_HOUR) - first + 1;
  const missOf = ({ startMinutes }: Plan): number =>
    Math.abs(Math.abs(startMinutes - blank.startMinutes) - OPENING_OFFSET_MINUTES);
  const candidates = Array.from({ length: count }, (_, hour) => ({
    ...blank,
    startMinutes: (first + hour) * MINUTES_PER_HOUR,
  })).sort((one, other) => missOf(one) - missOf(other));
  return candidates.find((plan) => faultsOf(theatre, plan).length === 0) ?? blank;
}
