import { type Ref, useEffect, useId, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  endOfChange,
  LINE_END,
  lineEndOf,
  offsetOf,
  positionOf,
} from '../../../game/subhunt/editor/positions';
import { thingAt } from '../../../game/subhunt/editor/reading';
import { selectionOf } from '../../../game/subhunt/editor/Workbench';
import type { Position } from '../../../game/subhunt/levels/tokens';
import { useBench, useBenchState } from '../bench';
import { scrollWithin } from '../scrollWithin';
import { Lines } from './Lines';

/** A longer text is shown plain, with no colours or numbers, so that typing stays quick. */
const MOST_COLOURED = { lines: 6000, characters: 250_000 };

export interface TextHandle {
  putCaret: (position: Position) => void;
}

export function TextPane({ ref }: { ref: Ref<TextHandle> }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const fieldId = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const text = useBenchState(({ source }) => source.text);
  const fault = useBenchState((state) => state.fault?.position ?? null);
  const selected = useBenchState(
    (state) => (state.isParsed && selectionOf(state)?.written?.block) || null,
  );
  const lines = text.split(LINE_END);
  // A text field knows only one kind of line end.
  const shown = lines.join('\n');
  const isColoured = lines.length <= MOST_COLOURED.lines && text.length <= MOST_COLOURED.characters;

  // After an undo, the caret goes to what was undone.
  const typed = useRef(shown);
  useLayoutEffect(() => {
    if (shown !== typed.current && document.activeElement === field.current) {
      const caret = endOfChange(typed.current, shown);
      field.current?.setSelectionRange(caret, caret);
    }
    typed.current = shown;
  }, [shown]);

  const selectedLine = selected?.at.line;
  const faultLine = fault?.line;
  useEffect(() => show(faultLine), [faultLine]);
  useEffect(() => show(selectedLine), [selectedLine]);
  function show(line?: number): void {
    const row = line && scroller.current?.querySelector<HTMLElement>(`.line:nth-child(${line})`);
    if (scroller.current && row && document.activeElement !== field.current) {
      scrollWithin(scroller.current, row);
    }
  }

  useImperativeHandle(ref, () => ({
    putCaret(position) {
      const caret = offsetOf(shown, position);
      show(position.line);
      field.current?.setSelectionRange(caret, caret);
      field.current?.focus();
    },
  }));

  const type = ({ value, selectionStart }: HTMLTextAreaElement): void => {
    typed.current = value;
    const { line } = positionOf(value, selectionStart);
    bench.type(value.replaceAll('\n', lineEndOf(text)), `line ${line}`);
  };
  const selectAtCaret = ({ value, selectionStart }: HTMLTextAreaElement): void => {
    const { things, isParsed, selectedId } = bench.state;
    const id = thingAt(things, positionOf(value, selectionStart))?.id ?? null;
    if (isParsed && id !== selectedId) {
      bench.set({ selectedId: id });
    }
  };
  return (
    <section className="editor-text">
      <div className="heading">
        <label className="kicker" htmlFor={fieldId}>
          {t('text')}
        </label>
        <ToggleButton className="editor-button">{t('enlarge')}</ToggleButton>
      </div>
      <div ref={scroller} className="scroller" data-is-coloured={isColoured}>
        <div className="sheet">
          {isColoured && <Lines lines={lines} selected={selected} fault={fault} />}
          <textarea
            ref={field}
            id={fieldId}
            value={shown}
            aria-invalid={fault !== null}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            translate="no"
            onChange={({ target }) => type(target)}
            onSelect={({ currentTarget }) => selectAtCaret(currentTarget)}
          />
        </div>
      </div>
    </section>
  );
}
