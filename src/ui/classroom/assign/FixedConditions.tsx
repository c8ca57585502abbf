import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WEATHER_KINDS } from '../../../game/alligator/model/weather';
import {
  type Assignment,
  type Condition,
  CONDITIONS,
} from '../../../game/alligator/plan/assignment';
import type { Conditions } from '../../../game/alligator/plan/plan';
import { countsIn, type Range } from '../../../game/alligator/raids/raid';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { TIME_STEP_MINUTES, WEATHER_STEP_PERCENT } from '../../desk/sliderSteps';
import { Amount } from '../../desk/tabs/Amount';
import { useFigures } from '../../desk/useFigures';
import { useMoment } from '../../desk/useMoment';
import { Choice } from '../../parts/Choice';
import { Toggle } from '../../parts/fields';
import { useConditions } from '../useConditions';

type Fixed = Assignment['fixed'];
type Equipment = Exclude<Condition, 'startMinutes' | 'weather'>;

function isOpen([least, most]: Range): boolean {
  return least < most;
}

interface Props {
  theatre: Theatre;
  fixed: Fixed;
  onChange: (fixed: Fixed) => void;
}

/** A switch for each condition that the mission leaves open. It starts at the suggested plan's value. */
export function FixedConditions({ theatre, fixed, onChange }: Props) {
  const { t } = useTranslation(['classroom', 'desk']);
  const { percent } = useFigures();
  const describe = useConditions();
  const { choices, suggested } = theatre.raid;
  const values: Conditions = { ...suggested, ...fixed };
  const words = describe(values);
  const moment = useMoment(theatre, values.startMinutes);
  const set = (part: Fixed): void => onChange({ ...fixed, ...part });
  const release = (id: Condition): void => {
    const { [id]: _, ...others } = fixed;
    onChange(others);
  };
  const choice = <Id extends Equipment>(id: Id, allowed: readonly Conditions[Id][]): ReactNode =>
    allowed.length > 1 && (
      <Choice
        label={words[id].name}
        value={String(values[id])}
        options={allowed.map((value) => ({
          id: String(value),
          name: describe({ ...values, [id]: value })[id].text,
        }))}
        onChange={(picked) => set({ [id]: allowed.find((value) => String(value) === picked) })}
      />
    );
  const skies = WEATHER_KINDS.filter((kind) => isOpen(choices.weather[kind]));
  const controls: Record<Condition, ReactNode> = {
    startMinutes: isOpen(choices.startMinutes) && (
      <>
        <Amount
          label={words.startMinutes.name}
          text={words.startMinutes.text}
          value={values.startMinutes}
          range={choices.startMinutes}
          step={TIME_STEP_MINUTES}
          onChange={(startMinutes) => set({ startMinutes })}
        />
        <small>{moment.state}</small>
      </>
    ),
    weather:
      skies.length > 0 &&
      skies.map((kind) => (
        <Amount
          key={kind}
          label={t(`desk:weather.${kind}`)}
          text={percent(values.weather[kind] / 100)}
          value={values.weather[kind]}
          range={choices.weather[kind]}
          step={WEATHER_STEP_PERCENT}
          onChange={(amount) => set({ weather: { ...values.weather, [kind]: amount } })}
        />
      )),
    drive: choice('drive', choices.drives),
    attack: choice('attack', choices.attacks),
    divers: choice('divers', countsIn(choices.divers)),
    charges: choice('charges', countsIn(choices.charges)),
  };
  const given = CONDITIONS.filter((id) => !controls[id]).map((id) => t('assign.given', words[id]));
  return (
    <>
      {CONDITIONS.filter((id) => controls[id]).map((id) => (
        <div key={id} className="condition">
          <Toggle
            label={t('assign.fix', words[id])}
            isOn={id in fixed}
            onChange={(isOn) => (isOn ? set({ [id]: values[id] }) : release(id))}
          />
          {id in fixed && <div>{controls[id]}</div>}
        </div>
      ))}
      {given.length > 0 && <small>{t('assign.byMission', { list: given.join(' · ') })}</small>}
    </>
  );
}
