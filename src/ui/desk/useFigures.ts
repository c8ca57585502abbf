import { useTranslation } from 'react-i18next';
import {
  formatTimeOfDay,
  MINUTES_PER_HOUR,
  SECONDS_PER_DAY,
  SECONDS_PER_MINUTE,
} from '../../game/alligator/chart/clock';
import {
  METRES_PER_FOOT,
  METRES_PER_MILE,
  METRES_PER_YARD,
} from '../../game/alligator/chart/units';
import { formatBearing } from '../../game/core/figures';

/** Each takes the model's measure, and gives a navigator's with its unit. */
export type Figures = Record<
  'miles' | 'yards' | 'feet' | 'knots' | 'degrees' | 'duration' | 'clock' | 'percent',
  (value: number) => string
>;

export function useFigures(): Figures {
  const { t } = useTranslation('desk');
  const fixed = (value: number, digits: number) => ({
    // Rounded first, or a tide just under the datum would read as minus nought.
    value: Number(value.toFixed(digits)) + 0,
    minimumFractionDigits: digits,
  });
  return {
    miles: (metres) => t('unit.miles', fixed(metres / METRES_PER_MILE, 2)),
    yards: (metres) => t('unit.yards', fixed(Math.round(metres / METRES_PER_YARD / 10) * 10, 0)),
    feet: (metres) => t('unit.feet', fixed(metres / METRES_PER_FOOT, 1)),
    knots: (knots) => t('unit.knots', fixed(knots, 1)),
    degrees: (degrees) => `${formatBearing(degrees)}°`,
    percent: (share) => t('unit.percent', fixed(share * 100, 0)),
    clock: (seconds) => {
      const time = formatTimeOfDay(seconds);
      return seconds < SECONDS_PER_DAY ? time : t('time.nextDay', { time });
    },
    duration: (seconds) => {
      const all = Math.round(seconds / SECONDS_PER_MINUTE);
      const hours = Math.floor(all / MINUTES_PER_HOUR);
      const minutes = all % MINUTES_PER_HOUR;
      return hours > 0 ? t('unit.hours', { hours, minutes }) : t('unit.minutes', { minutes });
    },
  };
}
