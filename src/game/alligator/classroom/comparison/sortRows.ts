// The orders of the comparison's table.
import { type Row, successOf, warningCountOf } from './rows';

const SORT_VALUES = {
  number: (row) => row.number,
  team: (row) => row.plan.team,
  start: (row) => row.plan.startMinutes,
  distance: (row) => row.metres,
  time: (row) => row.seconds,
  warnings: warningCountOf,
  votes: (row) => row.votes,
  estimate: (row) => row.plan.chancePercent,
  trials: (row) => row.rank,
  voyages: (row) => successOf(row.voyages),
} satisfies Record<string, (row: Row) => string | number | null>;

export type Column = keyof typeof SORT_VALUES;

export interface Order {
  column: Column;
  direction: 'ascending' | 'descending';
}

/** Rows that have no such figure come last, either way. */
export function sortRows(
  rows: readonly Row[],
  { column, direction }: Order,
  language: string,
): Row[] {
  const names = new Intl.Collator(language, { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  const compare = (one: string | number | null, other: string | number | null): number => {
    if (one === null || other === null) {
      return Number(one === null) - Number(other === null);
    }
    return (
      sign * (typeof one === 'string' ? names.compare(one, String(other)) : one - Number(other))
    );
  };
  const valueOf = SORT_VALUES[column];
  return rows.toSorted(
    (one, other) => compare(valueOf(one), valueOf(other)) || one.number - other.number,
  );
}
