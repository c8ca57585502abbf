import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useBench, useBenchState } from './bench';
import { IconButton } from './IconButton';

/** The keys work in the text and the forms too, since all share one history with the map. */
export function UndoButtons() {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const canUndo = useBenchState(({ past }) => past.length > 0);
  const canRedo = useBenchState(({ future }) => future.length > 0);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const letter = event.key.toLowerCase();
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isShortcut || !['y', 'z'].includes(letter) || document.querySelector('[role=dialog]')) {
        return;
      }
      event.preventDefault();
      if (letter === 'y' || event.shiftKey) {
        bench.redo();
      } else {
        bench.undo();
      }
    };
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, [bench]);
  return (
    <div className="editor-buttons">
      <IconButton
        icon="undo"
        label={t('undo')}
        isDisabled={!canUndo}
        onPress={() => bench.undo()}
      />
      <IconButton
        icon="redo"
        label={t('redo')}
        isDisabled={!canRedo}
        onPress={() => bench.redo()}
      />
    </div>
  );
}
