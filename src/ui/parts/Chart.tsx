import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { LevelChoice } from '../../game/scene';
import { useController } from '../game';
import { useCanvasIn } from './useCanvasIn';

/** A mission's map. Without its picture the frame stays plain sea; starting the mission names the fault. */
export function Chart({ mission, title }: { mission: LevelChoice; title: string }) {
  const { t } = useTranslation();
  const controller = useController();
  const frame = useCanvasIn(useCallback(() => controller.chartOf(mission), [controller, mission]));
  return <figure ref={frame} className="chart" aria-label={t('chartOf', { title })} />;
}
