import { useTranslation } from 'react-i18next';
import { SECONDS_PER_MINUTE } from '../../game/alligator/chart/clock';
import { WEATHER_KINDS } from '../../game/alligator/model/weather';
import type { Condition } from '../../game/alligator/plan/assignment';
import type { Conditions } from '../../game/alligator/plan/plan';
import { useFigures } from '../desk/useFigures';

/** Puts a plan's conditions into words. */
export function useConditions(): (
  conditions: Conditions,
) => Record<Condition, { name: string; text: string }> {
  const { t } = useTranslation(['desk', 'classroom']);
  const { clock, percent } = useFigures();
  return ({ startMinutes, weather, drive, attack, divers, charges }) => {
    const seconds = startMinutes * SECONDS_PER_MINUTE;
    const sky = WEATHER_KINDS.filter((kind) => weather[kind] > 0).map(
      (kind) => `${t(`weather.${kind}`)} ${percent(weather[kind] / 100)}`,
    );
    return {
      startMinutes: {
        name: t('plan.start'),
        text: clock(seconds),
      },
      weather: { name: t('classroom:weather'), text: sky.join(', ') || t('classroom:clearSky') },
      drive: { name: t('plan.drive'), text: t(`drive.${drive}`) },
      attack: { name: t('plan.attack'), text: t(`attack.${attack}.name`) },
      divers: { name: t('plan.divers'), text: String(divers) },
      charges: { name: t('plan.charges'), text: String(charges) },
    };
  };
}
