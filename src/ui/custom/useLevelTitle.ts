import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { outlineOf } from '../../game/subhunt/custom/outline';
import { useWording } from '../useWording';

export function useLevelTitle(text: string): string {
  const { t } = useTranslation('custom');
  const say = useWording();
  const { title } = useMemo(() => outlineOf(text), [text]);
  return say(title) ?? t('untitled');
}
