import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../game';

interface Props {
  keysAction: ReactNode;
  devicesAction: ReactNode;
}

export function ControlSettings({ keysAction, devicesAction }: Props) {
  const { t } = useTranslation(['settings', 'controls']);
  const { keyPreset, mouseMode } = useGame((state) => state.settings);
  return (
    <>
      <div className="setting">
        <p>{t('keysHint', { preset: t(`controls:preset.${keyPreset}`) })}</p>
        {keysAction}
      </div>
      <div className="setting">
        <p>{t('devicesHint', { mode: t(`controls:mouse.${mouseMode}`) })}</p>
        {devicesAction}
      </div>
    </>
  );
}
