import './tabs.css';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { RaidBriefing } from '../../briefing/RaidBriefing';
import { RaidDetails } from '../../briefing/RaidDetails';
import { Tabbed } from '../../parts/Tabbed';
import { type TabId, TABS, useDesk } from '../state/useDesk';
import { PathTab } from './PathTab';
import { PlanTab } from './PlanTab';
import { TeamTab } from './TeamTab';

export function DeskTabs({ onFile }: { onFile: (file: File) => void }) {
  const { t } = useTranslation('desk');
  const { theatre, tab, showTab } = useDesk();
  const pages: Record<TabId, ReactNode> = {
    briefing: <RaidBriefing raid={theatre.raid} />,
    details: <RaidDetails raid={theatre.raid} />,
    plan: <PlanTab />,
    path: <PathTab />,
    team: <TeamTab onFile={onFile} />,
  };
  const next = TABS.at(TABS.indexOf(tab) + 1);
  return (
    <Tabbed
      className="desk-tabs"
      pageClassName="desk-page"
      label={t('tabs')}
      ids={TABS}
      selected={tab}
      onSelect={showTab}
      nameOf={(id) => t(`tab.${id}`)}
      pageOf={(id) => (
        <>
          <h2 className="unseen">{t(`tab.${id}`)}</h2>
          {pages[id]}
          {next && (
            <Button className="minor" onPress={() => showTab(next)}>
              {t('nextTab', { tab: t(`tab.${next}`) })}
            </Button>
          )}
        </>
      )}
    />
  );
}
