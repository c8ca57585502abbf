import * as z from 'zod/mini';

/** The schema of a number from `least` to `most`. */
export function within(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(least), z.lte(most));
}
