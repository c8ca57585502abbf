import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { LevelChoice } from '../../game/scene';
import { useController } from '../game';

export function Chart({ mission, title }: { mission: LevelChoice; title: string }) {
  const { t } = useTranslation();
  const controller = useController();
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = frame.current;
    // Without its picture the frame stays plain sea; starting the mission names the fault.
    controller.chartOf(mission).then(
      (canvas) => element?.replaceChildren(canvas),
      () => undefined,
    );
  }, [controller, mission]);
  return <figure ref={frame} className="chart" aria-label={t('chartOf', { title })} />;
}
