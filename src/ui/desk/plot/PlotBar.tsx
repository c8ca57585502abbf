import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../parts/Icon';
import { ToolButton } from '../../parts/panZoom/ToolButton';
import { useDesk } from '../state/useDesk';
import { NextStep } from './NextStep';

interface Props {
  isLegendOpen: boolean;
  setLegendOpen: (isOpen: boolean) => void;
}

export function PlotBar({ isLegendOpen, setLegendOpen }: Props) {
  const { t } = useTranslation('desk');
  const { past, future, undo, redo, isTableOpen, setTableOpen } = useDesk();
  return (
    <div className="plot-bar">
      <NextStep />
      <div className="plot-tools">
        <ToolButton icon="undo" label={t('undo')} isDisabled={past.length === 0} onPress={undo} />
        <ToolButton icon="redo" label={t('redo')} isDisabled={future.length === 0} onPress={redo} />
        <ToggleButton className="tool" isSelected={isLegendOpen} onChange={setLegendOpen}>
          <Icon name="layers" />
          {t('legend.title')}
        </ToggleButton>
        <ToggleButton className="tool" isSelected={isTableOpen} onChange={setTableOpen}>
          <Icon name="table" />
          {t('table.title')}
        </ToggleButton>
      </div>
    </div>
  );
}
