import { SET_IDS } from '../../../missions';
import { type Asked, isSameRecipe, type Recipe } from '../../../patrolTerms';

const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970, in UTC, so that the day turns at one moment for everyone. */
export function dayOf(milliseconds: number): number {
  return Math.floor(milliseconds / DAY_MILLISECONDS);
}

export function dateOf(day: number): Date {
  return new Date(day * DAY_MILLISECONDS);
}

/** The seed spells the date, as in 20261225, and the sets take the days in turn. */
export function dailyRecipe(day: number): Recipe {
  const [date] = dateOf(day).toISOString().split('T');
  return {
    seed: Number(date.replaceAll('-', '')),
    set: SET_IDS[day % SET_IDS.length],
    size: 'medium',
  };
}

/** The day whose patrol this is, if it is any day's. */
export function dayOfRecipe(recipe: Asked): number | null {
  const digits = /^(\d{4})(\d\d)(\d\d)$/.exec(String(recipe.seed));
  if (!digits) {
    return null;
  }
  const [year, month, date] = digits.slice(1).map(Number);
  const day = dayOf(Date.UTC(year, month - 1, date));
  return year >= 1970 && isSameRecipe(dailyRecipe(day), recipe) ? day : null;
}
