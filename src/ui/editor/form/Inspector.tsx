import type { Ref } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { deleteSelection, duplicateSelection } from '../../../game/subhunt/editor/deeds';
import { fieldsOf } from '../../../game/subhunt/editor/fields';
import type { Thing } from '../../../game/subhunt/editor/things';
import { selectionOf } from '../../../game/subhunt/editor/Workbench';
import { useBench, useBenchState } from '../bench';
import { FigurePicture } from '../FigurePicture';
import { useKindName } from '../names';
import { ThingActions } from './ThingActions';
import { ThingField } from './ThingField';

const STEPS = ['paint', 'add', 'mission', 'play'] as const;

function FirstSteps() {
  const { t } = useTranslation('editor');
  return (
    <div className="first-steps">
      <h2>{t('start.title')}</h2>
      <ol>
        {STEPS.map((step) => (
          <li key={step}>{t(`start.${step}`)}</li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  /** Takes the focus from a button that is about to go. */
  onToChart: () => void;
}

function ThingForm({ thing, onToChart }: Props & { thing: Thing }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const kindOf = useKindName();
  const { figure, written } = thing;
  const remove = (): void => {
    deleteSelection(bench);
    onToChart();
  };
  return (
    <>
      <div className="subject">
        {figure && <FigurePicture figure={figure} />}
        <h2>{kindOf(thing)}</h2>
        <div className="editor-buttons">
          {figure !== 'submarine' && (
            <Button className="editor-button" onPress={() => duplicateSelection(bench)}>
              {t('form.duplicate')}
            </Button>
          )}
          <Button className="editor-button" onPress={remove}>
            {t('form.delete')}
          </Button>
        </div>
      </div>
      <div className="editor-form">
        {fieldsOf(thing).map((field) => (
          <ThingField key={field.name} thing={thing} field={field} />
        ))}
        {!written && (
          <p className="aside wide">{t(figure === 'vertex' ? 'vertices.purpose' : 'form.pixel')}</p>
        )}
        <ThingActions thing={thing} />
      </div>
    </>
  );
}

export function Inspector({ ref, ...props }: Props & { ref: Ref<HTMLElement> }) {
  const { t } = useTranslation('editor');
  const thing = useBenchState(selectionOf);
  return (
    <section ref={ref} tabIndex={-1} className="editor-panel inspector" aria-label={t('form.name')}>
      {thing ? <ThingForm thing={thing} {...props} /> : <FirstSteps />}
    </section>
  );
}
