import type { i18n } from 'i18next';
import { type ChartWords, chartWords } from '../chart/words/chartWords';
import { type RaidWords, raidWords } from '../raids/raidWords';

/** Clockwise. */
export const CARDINALS = ['north', 'east', 'south', 'west'] as const;

export interface SheetWords extends ChartWords, Pick<RaidWords, 'name' | 'mark' | 'zone'> {
  /** A date written YYYY-MM-DD, in full. */
  date: (date: string) => string;
  area: (area: 'tow' | 'home') => string;
  target: (name: string) => string;
  soundings: () => string;
  miles: (count: number) => string;
  yards: (count: number) => string;
  cardinal: (point: (typeof CARDINALS)[number]) => string;
}

export function sheetWords(strings: i18n): SheetWords {
  const t = strings.getFixedT(null, 'sheet');
  const { name, mark, zone } = raidWords(strings);
  return {
    ...chartWords(strings),
    date: (date) =>
      t('date', {
        date: new Date(date),
        formatParams: { date: { dateStyle: 'long', timeZone: 'UTC' } },
      }),
    name,
    mark,
    zone,
    area: (area) => t(`area.${area}`),
    target: (target) => t('target', { name: target }),
    soundings: () => t('soundings'),
    miles: (count) => t('miles', { count }),
    yards: (count) => t('yards', { count }),
    cardinal: (point) => t(`cardinal.${point}`),
  };
}
