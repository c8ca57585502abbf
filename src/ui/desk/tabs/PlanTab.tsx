import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { speedThroughWater } from '../../../game/alligator/model/boat';
import { visibilityOf, WEATHER_KINDS } from '../../../game/alligator/model/weather';
import { countsIn } from '../../../game/alligator/raids/raid';
import { METRES_PER_SECOND_PER_KNOT } from '../../../game/core/geometry';
import { RELEASE } from '../state/editing';
import { useDesk } from '../state/useDesk';
import { useFigures } from '../useFigures';
import { EquipmentChoice, StartTime, WeatherAmount } from './conditions';

export function PlanTab() {
  const { t } = useTranslation('desk');
  const { theatre, plan, select } = useDesk();
  const { yards, knots } = useFigures();
  const { choices } = theatre.raid;
  const counted = (count: number) => ({ name: String(count) });
  return (
    <>
      <StartTime />
      <div className="weather">
        {WEATHER_KINDS.map((kind) => (
          <WeatherAmount key={kind} kind={kind} />
        ))}
        <small>{t('plan.visibility', { distance: yards(visibilityOf(plan.weather)) })}</small>
      </div>
      <EquipmentChoice
        name="drive"
        allowed={choices.drives}
        describe={(drive) => ({
          name: t(`drive.${drive}`),
          hint: t('plan.speed', {
            speed: knots(speedThroughWater(drive, 'steady') / METRES_PER_SECOND_PER_KNOT),
          }),
        })}
      />
      <EquipmentChoice
        name="attack"
        allowed={choices.attacks}
        describe={(attack) => ({
          name: t(`attack.${attack}.name`),
          hint: t(`attack.${attack}.hint`),
        })}
      />
      <EquipmentChoice name="divers" allowed={countsIn(choices.divers)} describe={counted} />
      <EquipmentChoice name="charges" allowed={countsIn(choices.charges)} describe={counted} />
      <div>
        <p className="kicker">{t('release.name')}</p>
        <small>{t('release.hint')}</small>{' '}
        <Button className="minor" onPress={() => select(RELEASE)}>
          {t('release.show')}
        </Button>
      </div>
    </>
  );
}
