import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import type { MissionResult } from '../../game/store';
import { Figures } from './Review';

type Props = Pick<MissionResult, 'seconds' | 'sunk' | 'enemiesLeft' | 'hits' | 'shotsFired'>;

export function RunFigures({ seconds, sunk, enemiesLeft, hits, shotsFired }: Props) {
  const { t } = useTranslation();
  const figures = [
    { label: t('result.time'), value: formatClock(Math.floor(seconds)) },
    {
      label: t('result.sunk'),
      value: t('result.outOf', { part: sunk, whole: sunk + enemiesLeft }),
    },
    { label: t('result.hits'), value: t('result.outOf', { part: hits, whole: shotsFired }) },
  ];
  return <Figures figures={figures} />;
}
