import { memo, useRef } from 'react';
import { ChartPane } from './ChartPane';
import { Inspector } from './form/Inspector';
import { type TextHandle, TextPane } from './text/TextPane';
import { Toolbox } from './tools/Toolbox';
import { Verdict } from './Verdict';

/** Each reads what it needs from the workbench, so none is rendered again when a draft is saved. */
export const Panes = memo(function Panes() {
  const surface = useRef<HTMLDivElement>(null);
  const text = useRef<TextHandle>(null);
  const toChart = (): void => surface.current?.focus({ preventScroll: true });
  return (
    <>
      <Toolbox onToChart={toChart} />
      <ChartPane surface={surface}>
        <Verdict onToChart={toChart} onToText={(position) => text.current?.putCaret(position)} />
      </ChartPane>
      <Inspector onToChart={toChart} />
      <TextPane ref={text} />
    </>
  );
});
