/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus --
   The list keeps the focus and takes the keys. It is written out because it has up to ten thousand
   rows and changes with every edit, which is too much for react-aria's. */
import { type KeyboardEvent, memo, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteSelection, selectNext } from '../../../game/subhunt/editor/deeds';
import { spellTiles } from '../../../game/subhunt/editor/spell';
import { useBench, useBenchState } from '../bench';
import { useKindName } from '../names';
import { scrollWithin } from '../scrollWithin';

interface RowProps {
  id: string;
  kind: string;
  name: string | null;
  place: string | null;
  isSelected: boolean;
}

const Row = memo(function Row({ id, kind, name, place, isSelected }: RowProps) {
  const bench = useBench();
  return (
    <div
      id={id}
      role="option"
      aria-selected={isSelected}
      onClick={() => bench.set({ selectedId: id })}
    >
      <span>
        {kind} {name && <em>{name}</em>}
      </span>{' '}
      <small>{place}</small>
    </div>
  );
});

export function ObjectList({ onToChart }: { onToChart: () => void }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const list = useRef<HTMLDivElement>(null);
  const things = useBenchState((state) => state.things);
  const selectedId = useBenchState((state) => state.selectedId);
  const kindOf = useKindName();
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (list.current && row) {
      scrollWithin(list.current, row);
    }
  }, [selectedId]);

  const deeds: Partial<Record<string, () => void>> = {
    ArrowDown: () => selectNext(bench, 1),
    ArrowUp: () => selectNext(bench, -1),
    Home: () => bench.set({ selectedId: things.at(0)?.id ?? null }),
    End: () => bench.set({ selectedId: things.at(-1)?.id ?? null }),
    Delete: () => deleteSelection(bench),
    Backspace: () => deleteSelection(bench),
    Enter: onToChart,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const deed = deeds[event.key];
    if (deed) {
      event.preventDefault();
      deed();
    }
  };
  return (
    <div className="objects">
      <p className="aside">{t('objects.hint', { count: things.length })}</p>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={t('tab.objects')}
        aria-activedescendant={things.find(({ id }) => id === selectedId)?.id}
        onKeyDown={onKeyDown}
      >
        {things.map((thing) => (
          <Row
            key={thing.id}
            id={thing.id}
            kind={kindOf(thing)}
            name={thing.name}
            place={thing.tile && spellTiles(thing.tile)}
            isSelected={thing.id === selectedId}
          />
        ))}
      </div>
    </div>
  );
}
