import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { deleteSelection } from '../../game/subhunt/editor/deeds';
import { selectionOf } from '../../game/subhunt/editor/Workbench';
import { useBench, useBenchState } from './bench';

interface Props {
  onToChart: () => void;
  onToForm: () => void;
}

/** On the chart of a narrow screen, where the selection's form is out of sight. */
export function SelectionButtons({ onToChart, onToForm }: Props) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  // With a tool in hand they would be in the way.
  const isShown = useBenchState((state) => state.tool === null && selectionOf(state) !== null);
  const remove = (): void => {
    deleteSelection(bench);
    onToChart();
  };
  return (
    isShown && (
      <div className="selection-buttons">
        <Button className="editor-button" onPress={onToForm}>
          {t('form.name')}
        </Button>
        <Button className="editor-button" onPress={remove}>
          {t('form.delete')}
        </Button>
      </div>
    )
  );
}
