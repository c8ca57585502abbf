import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { addVertices } from '../../../game/subhunt/editor/changes';
import { seaLanesOf } from '../../../game/subhunt/editor/map/seaLanes';
import { useBench, useBenchState } from '../bench';

/** The first vertex that an author places does away with the automatic ones, unless they are kept. */
export function AutomaticVertices() {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { automatic } = seaLanesOf(useBenchState(({ map }) => map));
  return (
    automatic.length > 0 && (
      <div className="automatic-vertices">
        <p>{t('vertices.automatic')}</p>
        <Button
          className="editor-button"
          onPress={() => bench.edit((present) => addVertices(present, automatic))}
        >
          {t('vertices.keep')}
        </Button>
      </div>
    )
  );
}
