/** The highest merit first. Equals keep their order, in every engine. */
export function rankedBy<T>(items: readonly T[], meritOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, merit: meritOf(item) }))
    .sort((one, other) => other.merit - one.merit)
    .map(({ item }) => item);
}
