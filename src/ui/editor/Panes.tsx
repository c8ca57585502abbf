import { memo, useRef } from 'react';
import { ChartPane } from './ChartPane';
import { Inspector } from './form/Inspector';
import { SelectionButtons } from './SelectionButtons';
import { type TextHandle, TextPane } from './text/TextPane';
import { Toolbox } from './tools/Toolbox';
import { Verdict } from './Verdict';

/** Each reads what it needs from the workbench, so none is rendered again when a draft is saved. */
export const Panes = memo(function Panes() {
  const surface = useRef<HTMLDivElement>(null);
  const text = useRef<TextHandle>(null);
  const form = useRef<HTMLElement>(null);
  const toForm = (): void => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'start' });
  };
  const toChart = (): void => surface.current?.focus({ preventScroll: true });
  return (
    <>
      <Toolbox onToChart={toChart} />
      <ChartPane surface={surface}>
        <SelectionButtons onToChart={toChart} onToForm={toForm} />
        <Verdict onToChart={toChart} onToText={(position) => text.current?.putCaret(position)} />
      </ChartPane>
      <Inspector ref={form} onToChart={toChart} />
      <TextPane ref={text} />
    </>
  );
});
