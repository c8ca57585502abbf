import './table.css';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Row } from '../../../game/alligator/classroom/comparison/rows';
import type { Column, Order } from '../../../game/alligator/classroom/comparison/sortRows';
import { PlanRow } from './PlanRow';

const COLUMNS = [
  'number',
  'team',
  'start',
  'distance',
  'time',
  'warnings',
  'votes',
  'estimate',
  'trials',
  'voyages',
] as const;

/** Where more is better, the most come first. */
const MOST_FIRST: readonly Column[] = ['votes', 'estimate', 'voyages'];

interface Props {
  rows: Row[];
  order: Order;
  highlighted: number | null;
  onOrder: (order: Order) => void;
  onHighlight: (number: number | null) => void;
  onVote: (number: number, votes: number) => void;
}

export function PlanTable({ rows, order, highlighted, onOrder, onHighlight, onVote }: Props) {
  const { t } = useTranslation('classroom');
  const hasVoyages = rows.some(({ voyages }) => voyages.length > 0);
  const sortBy = (column: Column): void => {
    const isDescending =
      column === order.column ? order.direction === 'ascending' : MOST_FIRST.includes(column);
    onOrder({ column, direction: isDescending ? 'descending' : 'ascending' });
  };
  return (
    <div className="plan-table">
      <table aria-label={t('compare.table')}>
        <thead>
          <tr>
            {COLUMNS.filter((column) => column !== 'voyages' || hasVoyages).map((column) => (
              <th
                key={column}
                scope="col"
                aria-sort={column === order.column ? order.direction : undefined}
              >
                <Button className="bare-button" onPress={() => sortBy(column)}>
                  {t(`column.${column}`)}
                </Button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PlanRow
              key={row.number}
              row={row}
              hasVoyages={hasVoyages}
              isHighlighted={row.number === highlighted}
              onHighlight={(isOn) => onHighlight(isOn ? row.number : null)}
              onVote={(votes) => onVote(row.number, votes)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
