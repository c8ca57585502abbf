import './time.css';
import { Button, Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { SECONDS_PER_MINUTE, TABLE_SECONDS } from '../../../game/alligator/chart/clock';
import { TIME_STEP_MINUTES } from '../sliderSteps';
import { useDesk } from '../state/useDesk';
import { useMoment } from '../useMoment';
import { useValueText } from '../useValueText';
import { percentOfTable, TideCurve } from './TideCurve';

/** The time that the chart shows. It changes the plan only on request. */
export function TimeSlider({
  minutes,
  onChange,
}: {
  minutes: number;
  onChange: (minutes: number) => void;
}) {
  const { t } = useTranslation('desk');
  const { theatre, plan, legs, assignment, isWorksheet, edit } = useDesk();
  const { time, state } = useMoment(theatre, minutes);
  const input = useValueText(`${time}, ${state}`);
  const [earliest, latest] = theatre.raid.choices.startMinutes;
  const mayStart =
    assignment?.fixed.startMinutes === undefined && minutes >= earliest && minutes <= latest;
  const start = plan.startMinutes * SECONDS_PER_MINUTE;
  const end = (isWorksheet ? undefined : legs.at(-1)?.leavingSeconds) ?? start;
  return (
    <div className="time">
      <div className="time-words">
        <b>{time}</b>
        {minutes === plan.startMinutes && <small>{t('time.isStart')}</small>}
        {minutes !== plan.startMinutes && (
          <Button
            className="minor"
            onPress={() =>
              mayStart
                ? edit((before) => ({ ...before, startMinutes: minutes }))
                : onChange(plan.startMinutes)
            }
          >
            {t(mayStart ? 'time.startNow' : 'time.toStart')}
          </Button>
        )}
        <span>{state}</span>
      </div>
      <Slider
        aria-label={t('time.name')}
        maxValue={TABLE_SECONDS / SECONDS_PER_MINUTE}
        step={TIME_STEP_MINUTES}
        value={minutes}
        onChange={onChange}
      >
        <SliderTrack className="time-track">
          <TideCurve theatre={theatre} />
          <span
            className="time-voyage"
            style={{ left: percentOfTable(start), right: `calc(100% - ${percentOfTable(end)})` }}
          />
          <SliderThumb className="time-thumb" inputRef={input} />
        </SliderTrack>
      </Slider>
    </div>
  );
}
