// The controls of the Plan tab. Each gives way to a plain line when there is nothing to choose.
import { useTranslation } from 'react-i18next';
import type { WeatherKind } from '../../../game/alligator/model/weather';
import type { Conditions } from '../../../game/alligator/plan/plan';
import type { Range } from '../../../game/alligator/raids/raid';
import { Choice } from '../../parts/Choice';
import { TIME_STEP_MINUTES, WEATHER_STEP_PERCENT } from '../sliderSteps';
import { useDesk } from '../state/useDesk';
import { useFigures } from '../useFigures';
import { useMoment } from '../useMoment';
import { Amount } from './Amount';
import { Fixed } from './Fixed';

function useFixer(
  condition: keyof Conditions,
  isOnlyChoice: boolean,
): 'teacher' | 'mission' | null {
  if (useDesk().assignment?.fixed[condition] !== undefined) {
    return 'teacher';
  }
  return isOnlyChoice ? 'mission' : null;
}

function holdsOnly(range: Range, value: number): boolean {
  return range.every((end) => end === value);
}

export function StartTime() {
  const { t } = useTranslation('desk');
  const { theatre, plan, edit } = useDesk();
  const range = theatre.raid.choices.startMinutes;
  const { time, state } = useMoment(theatre, plan.startMinutes);
  const by = useFixer('startMinutes', holdsOnly(range, plan.startMinutes));
  const words = { label: t('plan.start'), text: time };
  const change = (startMinutes: number): void =>
    edit((before) => ({ ...before, startMinutes }), 'start');
  return (
    <div>
      {by ? (
        <Fixed {...words} by={by} />
      ) : (
        <Amount
          {...words}
          value={plan.startMinutes}
          range={range}
          step={TIME_STEP_MINUTES}
          onChange={change}
        />
      )}
      <small>{state}</small>
    </div>
  );
}

export function WeatherAmount({ kind }: { kind: WeatherKind }) {
  const { t } = useTranslation('desk');
  const { theatre, plan, edit } = useDesk();
  const { percent } = useFigures();
  const range = theatre.raid.choices.weather[kind];
  const value = plan.weather[kind];
  const by = useFixer('weather', holdsOnly(range, value));
  const words = { label: t(`weather.${kind}`), text: percent(value / 100) };
  const change = (amount: number): void =>
    edit((before) => ({ ...before, weather: { ...before.weather, [kind]: amount } }), kind);
  return by ? (
    <Fixed {...words} by={by} />
  ) : (
    <Amount {...words} value={value} range={range} step={WEATHER_STEP_PERCENT} onChange={change} />
  );
}

type Equipment = 'drive' | 'attack' | 'divers' | 'charges';

interface Props<Name extends Equipment> {
  name: Name;
  allowed: readonly Conditions[Name][];
  describe: (value: Conditions[Name]) => { name: string; hint?: string };
}

export function EquipmentChoice<Name extends Equipment>({ name, allowed, describe }: Props<Name>) {
  const { t } = useTranslation('desk');
  const { plan, edit } = useDesk();
  const conditions: Conditions = plan;
  const chosen = conditions[name];
  const values = [...new Set([...allowed, chosen])];
  const by = useFixer(name, values.length === 1);
  const equipment: Equipment = name;
  const label = t(`plan.${equipment}`);
  return by ? (
    <Fixed label={label} text={describe(chosen).name} by={by} />
  ) : (
    <Choice
      label={label}
      value={String(chosen)}
      options={values.map((value) => ({ id: String(value), ...describe(value) }))}
      onChange={(id) =>
        edit((before) => ({ ...before, [name]: values.find((value) => String(value) === id) }))
      }
    />
  );
}
