import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { type BenchState, selectionOf } from '../../game/subhunt/editor/Workbench';
import { useBenchState } from './bench';
import { useFigureName } from './names';

function stepOf(state: BenchState) {
  const { tool, brush } = state;
  const selection = selectionOf(state);
  if (tool === 'brush') {
    return brush.mode;
  }
  if (tool !== null) {
    return tool === 'minestring' || tool === 'vertex' ? tool : 'place';
  }
  if (!selection) {
    return 'select';
  }
  if (selection.figure === 'submarine') {
    return 'submarine';
  }
  return selection.heading === null ? 'move' : 'turn';
}

/** Says what the pointer does now. */
export function NextStep({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation('editor');
  const nameOf = useFigureName();
  const step = useBenchState(stepOf);
  const tool = useBenchState((state) => state.tool);
  return (
    <div className="tool-hint" data-has-tool={tool !== null}>
      <p>{t(`step.${step}`, { figure: tool === 'brush' ? '' : nameOf(tool) })}</p>
      {tool && (
        <Button className="editor-button" onPress={onDone}>
          {t('step.done')}
        </Button>
      )}
    </div>
  );
}
