import { useTranslation } from 'react-i18next';
import { SECONDS_PER_MINUTE } from '../../game/alligator/chart/clock';
import { isRising, tideAt } from '../../game/alligator/chart/tide';
import { seeingAt } from '../../game/alligator/model/sight';
import { CLEAR } from '../../game/alligator/model/weather';
import type { Theatre } from '../../game/alligator/raids/theatre';
import { useFigures } from './useFigures';

function lightOf(daylight: number): 'night' | 'twilight' | 'day' {
  if (daylight <= 0) {
    return 'night';
  }
  return daylight < 1 ? 'twilight' : 'day';
}

/** A time on the chart's clock in words, and how the light and the tide then stand. */
export function useMoment(theatre: Theatre, minutes: number): { time: string; state: string } {
  const { t } = useTranslation('desk');
  const { clock, feet } = useFigures();
  const seconds = minutes * SECONDS_PER_MINUTE;
  const { daylight } = seeingAt(theatre, CLEAR, seconds);
  return {
    time: clock(seconds),
    state: t(isRising(theatre.tides, seconds) ? 'time.rising' : 'time.falling', {
      light: t(`time.light.${lightOf(daylight)}`),
      tide: feet(tideAt(theatre.tides, seconds)),
    }),
  };
}
