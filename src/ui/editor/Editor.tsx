import './editor.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { chartFor } from '../../game/subhunt/editor/chart/resume';
import type { LevelSource } from '../../game/subhunt/levels/loadLevel';
import { useController } from '../game';
import { useInterlude } from '../useInterlude';
import { ChartContext } from './bench';
import { Panes } from './Panes';
import { UndoButtons } from './UndoButtons';

export interface EditorProps {
  /** The initial value: give the editor a new `key` to open another. */
  source: LevelSource;
  /** Called after every finished edit, also while the level has a fault. */
  onChange: (source: LevelSource) => void;
  /** What stands in the top bar. */
  actions: (isPlayable: boolean) => ReactNode;
}

export function Editor({ source, onChange, actions }: EditorProps) {
  const { t } = useTranslation('editor');
  const controller = useController();
  const heading = useRef<HTMLHeadingElement>(null);
  const [chart] = useState(() => chartFor(source));
  const { store } = chart.bench;
  const isPlayable = useStore(store, ({ fault }) => fault === null);
  const report = useEffectEvent(onChange);
  useInterlude('desk');
  useEffect(() => controller.showMenu('none'), [controller]);
  useEffect(() => heading.current?.focus(), []);
  useEffect(
    () => store.subscribe((now, before) => now.source !== before.source && report(now.source)),
    [store],
  );
  return (
    <ChartContext value={chart}>
      <main className="editor">
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {t('title')}
          </h1>
          <UndoButtons />
          <div className="row">{actions(isPlayable)}</div>
        </header>
        <Panes />
      </main>
    </ChartContext>
  );
}
