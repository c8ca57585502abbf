import './manual.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyTable } from '../keys/KeyTable';
import { Content } from '../parts/Content';
import { Tabbed } from '../parts/Tabbed';
import { Alligator } from './Alligator';
import { Damage } from './Damage';
import { FirstSteps } from './FirstSteps';
import { PanelTour } from './PanelTour';
import { Patrols } from './Patrols';
import { Stealth } from './Stealth';
import { TwoColumns } from './TwoColumns';
import { Vessels } from './Vessels';
import { Weapons } from './Weapons';

const CHAPTERS = [
  'start',
  'panel',
  'weapons',
  'stealth',
  'damage',
  'vessels',
  'patrols',
  'editor',
  'alligator',
  'replays',
  'keys',
] as const;

interface Props {
  /** Without it the manual keeps its own place. An unknown id shows the first chapter. */
  chapter?: string;
  onChapter?: (id: string) => void;
  /** Stands above the table of keys. */
  keysAction: ReactNode;
}

export function Manual({ chapter, onChapter, keysAction }: Props) {
  const { t } = useTranslation('help');
  const known = CHAPTERS.find((id) => id === chapter) ?? CHAPTERS[0];
  const pages: Record<(typeof CHAPTERS)[number], ReactNode> = {
    start: <FirstSteps />,
    panel: <PanelTour />,
    weapons: <Weapons />,
    stealth: <Stealth />,
    damage: <Damage />,
    vessels: <Vessels />,
    patrols: <Patrols />,
    editor: (
      <TwoColumns
        left={['editor.begin', 'editor.paint', 'editor.place']}
        right={['editor.words', 'editor.faults', 'editor.keys', 'editor.share']}
      />
    ),
    alligator: <Alligator />,
    replays: (
      <TwoColumns
        left={['replays.chart', 'replays.misses']}
        right={['replays.watch', 'replays.keep']}
      />
    ),
    keys: (
      <>
        <div className="manual-keys">
          <p>{t('keys.intro')}</p>
          {keysAction}
        </div>
        <KeyTable />
      </>
    ),
  };
  return (
    <Tabbed
      className="manual"
      pageClassName="manual-page"
      label={t('chapters')}
      ids={CHAPTERS}
      selected={chapter === undefined ? undefined : known}
      onSelect={onChapter}
      nameOf={(id) => t(`chapter.${id}`)}
      pageOf={(id) => <Content>{pages[id]}</Content>}
    />
  );
}
