import { type ReactNode, useEffect } from 'react';
import type { LevelSource } from '../../game/subhunt/levels/loadLevel';
import { useController } from '../game';

export interface EditorProps {
  /** The initial value: give the editor a new `key` to open another. */
  source: LevelSource;
  /** Called after every finished edit, also while the level has a fault. */
  onChange: (source: LevelSource) => void;
  /** What stands in the top bar. */
  actions: (isPlayable: boolean) => ReactNode;
}

export function Editor({ source, onChange, actions }: EditorProps) {
  const controller = useController();
  useEffect(() => controller.showMenu('none'), [controller]);
  return (
    <main>
      <header>{actions(true)}</header>
      <textarea
        defaultValue={source.text}
        onChange={({ target }) => onChange({ ...source, text: target.value })}
      />
    </main>
  );
}
