import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

interface Props<Id extends string | number> {
  /** Names the row for a screen reader. */
  label: string;
  ids: readonly Id[];
  nameOf: (id: Id) => ReactNode;
  pageOf: (id: Id) => ReactNode;
  /** Without it the tabs keep their own place, beginning at `first`. */
  selected?: Id;
  first?: Id;
  onSelect?: (id: Id) => void;
  className?: string;
  pageClassName?: string;
}

/** A row of tabs above the chosen one's page. */
export function Tabbed<Id extends string | number>(props: Props<Id>) {
  const { label, ids, nameOf, pageOf, selected, first, onSelect, className, pageClassName } = props;
  return (
    <Tabs
      className={className}
      selectedKey={selected}
      defaultSelectedKey={first ?? ids[0]}
      onSelectionChange={(id) => onSelect?.(id as Id)}
    >
      <TabList className="tab-row" aria-label={label}>
        {ids.map((id) => (
          <Tab key={id} id={id} className="tab">
            {nameOf(id)}
          </Tab>
        ))}
      </TabList>
      {ids.map((id) => (
        <TabPanel key={id} id={id} className={pageClassName}>
          {pageOf(id)}
        </TabPanel>
      ))}
    </Tabs>
  );
}
