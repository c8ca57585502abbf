import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Comparison,
  withEntry,
  withoutEntry,
} from '../../../game/alligator/classroom/comparison/comparison';
import { rowsOf } from '../../../game/alligator/classroom/comparison/rows';
import { type Order, sortRows } from '../../../game/alligator/classroom/comparison/sortRows';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import type { Kept } from '../../../game/storage/kept';
import { useOwnAssignment } from '../useOwnAssignment';
import { ExportCsv } from './ExportCsv';
import { PlansChart } from './PlansChart';
import { PlanTable } from './PlanTable';
import { SailAll } from './SailAll';
import { Spotlight } from './Spotlight';

interface Props {
  theatre: Theatre;
  comparison: Comparison;
  change: Kept<Comparison>['change'];
}

export function Board({ theatre, comparison: { entries, difficulty }, change }: Props) {
  const { t, i18n } = useTranslation('classroom');
  const [order, setOrder] = useState<Order>({ column: 'number', direction: 'ascending' });
  const [highlighted, highlight] = useState<number | null>(null);
  const assignment = useOwnAssignment().value;
  const rows = useMemo(
    () => rowsOf(theatre, entries, difficulty, assignment),
    [theatre, entries, difficulty, assignment],
  );
  const sorted = sortRows(rows, order, i18n.language);
  const row = rows.find(({ number }) => number === highlighted);
  const vote = (number: number, votes: number): void =>
    change((before) => withEntry(before, number, (entry) => ({ ...entry, votes })));
  const remove = (number: number): void => {
    change((before) => withoutEntry(before, number));
    highlight(null);
  };
  return (
    <div className="board">
      <PlansChart
        theatre={theatre}
        rows={rows}
        difficulty={difficulty}
        highlighted={row?.number ?? null}
        onPick={highlight}
      />
      <div className="beside">
        <PlanTable
          rows={sorted}
          order={order}
          highlighted={highlighted}
          onOrder={setOrder}
          onHighlight={highlight}
          onVote={vote}
        />
        {row ? (
          <Spotlight
            key={row.number}
            theatre={theatre}
            row={row}
            rows={rows}
            assignment={assignment}
            difficulty={difficulty}
            onRemove={() => remove(row.number)}
          />
        ) : (
          <p className="prompt-to-pick">{t('compare.pick')}</p>
        )}
        <SailAll
          theatre={theatre}
          rows={rows}
          difficulty={difficulty}
          change={change}
          onStart={() => setOrder({ column: 'trials', direction: 'ascending' })}
        >
          <ExportCsv rows={sorted} difficulty={difficulty} />
        </SailAll>
      </div>
    </div>
  );
}
