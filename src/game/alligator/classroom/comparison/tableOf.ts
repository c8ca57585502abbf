// The comparison as the cells of a spreadsheet.
import type { i18n } from 'i18next';
import type { Difficulty } from '../../../core/difficulty';
import { formatTimeOfDay, SECONDS_PER_MINUTE } from '../../chart/clock';
import { METRES_PER_MILE } from '../../chart/units';
import { raidWords } from '../../raids/raidWords';
import type { Cell } from './csv';
import { failureOf } from './failureOf';
import { type Row, warningCountOf, winsIn } from './rows';

export function tableOf(strings: i18n, rows: readonly Row[], difficulty: Difficulty): Cell[][] {
  const t = strings.getFixedT(null, ['classroom', 'ui']);
  const columns: [heading: string, cellOf: (row: Row) => Cell][] = [
    [t('column.number'), (row) => row.number],
    [t('column.team'), (row) => row.plan.team],
    [t('assign.mission'), (row) => raidWords(strings).title(row.plan.mission)],
    [t('column.start'), (row) => formatTimeOfDay(row.plan.startMinutes * SECONDS_PER_MINUTE)],
    [t('csv.miles'), (row) => Number((row.metres / METRES_PER_MILE).toFixed(2))],
    [t('csv.minutes'), (row) => Math.round(row.seconds / SECONDS_PER_MINUTE)],
    [t('column.warnings'), warningCountOf],
    [t('column.votes'), (row) => row.votes],
    [t('csv.estimate'), (row) => row.plan.chancePercent],
    [t('csv.success'), (row) => (row.success === null ? null : Math.round(100 * row.success))],
    [t('csv.rank'), (row) => row.rank],
    [t('csv.trials'), (row) => row.trials.length],
    [t('ui:difficulty.label'), () => t(`ui:difficulty.${difficulty}`)],
    [
      t('csv.failure'),
      (row) => (row.faults.length > 0 ? t('compare.cannotSail') : failureOf(strings, row)),
    ],
    [t('csv.voyages'), (row) => row.voyages.length],
    [t('csv.voyagesWon'), (row) => winsIn(row.voyages).length],
    [t('csv.departures'), (row) => row.departures.length],
    [t('csv.rationale'), (row) => row.plan.rationale],
  ];
  return [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ];
}
