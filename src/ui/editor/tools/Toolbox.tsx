import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Tabbed } from '../../parts/Tabbed';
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
    <Tabbed
      className="editor-tools"
      pageClassName="editor-panel"
      label={t('tools')}
      ids={TABS}
      nameOf={(id) => t(`tab.${id}`)}
      pageOf={(id) => pages[id]}
      onSelect={(id) =>
        bench.set(id === 'paint' ? { tool: 'brush', selectedId: null } : { tool: null })
      }
    />
  );
}
