import { useTranslation } from 'react-i18next';
import { MAX_WAYPOINTS } from '../../../game/alligator/plan/plan';
import { Icon } from '../../parts/Icon';
import { isFull } from '../state/editing';
import { useDesk } from '../state/useDesk';
import { useShortcomings } from '../useShortcomings';

const ICONS = { next: 'right', ready: 'tick', danger: 'warning' } as const;

interface Step {
  text: string;
  mood: keyof typeof ICONS;
}

function stepsOf(texts: string[], mood: Step['mood']): Step[] {
  return texts.map((text) => ({ text, mood }));
}

/** One hint at a time: the first thing that the plan still lacks. */
export function NextStep() {
  const { t } = useTranslation('desk');
  const { plan, legs, theatre } = useDesk();
  const { faults, omissions, dangers } = useShortcomings();
  const opening =
    legs.length === 0
      ? [t(theatre.raid.targetsNeeded > 0 ? 'step.begin' : 'step.beginPassage')]
      : [];
  const limit = isFull(plan) ? [t('step.full', { most: MAX_WAYPOINTS })] : [];
  const [{ text, mood }] = [
    ...stepsOf(faults, 'danger'),
    ...stepsOf([...limit, ...opening, ...omissions], 'next'),
    ...stepsOf(dangers, 'danger'),
    ...stepsOf([t('step.ready')], 'ready'),
  ];
  return (
    <output className="next-step" data-mood={mood} aria-label={t('step.name')}>
      <Icon name={ICONS[mood]} />
      {text}
    </output>
  );
}
