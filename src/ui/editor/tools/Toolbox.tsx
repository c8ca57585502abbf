import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useBench } from '../bench';
import { MissionForm } from '../form/MissionForm';
import { Brushes } from './Brushes';
import { Figures } from './Figures';
import { ObjectList } from './ObjectList';

const TABS = ['add', 'paint', 'objects', 'mission'] as const;

export function Toolbox({ onToChart }: { onToChart: () => void }) {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const pages: Record<(typeof TABS)[number], ReactNode> = {
    add: <Figures />,
    paint: <Brushes />,
    objects: <ObjectList onToChart={onToChart} />,
    mission: <MissionForm />,
  };
  return (
    <Tabs
      className="editor-tools"
      defaultSelectedKey={TABS[0]}
      onSelectionChange={(id) =>
        bench.set(id === 'paint' ? { tool: 'brush', selectedId: null } : { tool: null })
      }
    >
      <TabList className="tab-row" aria-label={t('tools')}>
        {TABS.map((id) => (
          <Tab key={id} id={id} className="tab">
            {t(`tab.${id}`)}
          </Tab>
        ))}
      </TabList>
      {TABS.map((id) => (
        <TabPanel key={id} id={id} className="editor-panel">
          {pages[id]}
        </TabPanel>
      ))}
    </Tabs>
  );
}
