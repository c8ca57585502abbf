// Ways of drawing from a seeded stream.
import { between, type Random } from '../../core/random';

/** `[least, most]`. */
export type Span = readonly [number, number];

export function within(random: Random, [least, most]: Span): number {
  return between(random, least, most);
}

/** A whole number, with both ends included. */
export function countWithin(random: Random, [least, most]: Span): number {
  return Math.floor(between(random, least, most + 1));
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, lot: between(random, 0, 1) }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ item }) => item);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
