import './settings.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LanguageChoice } from '../language/LanguageChoice';
import { Icon } from '../parts/Icon';
import { StorageNotice } from '../parts/StorageNotice';
import { Tabbed } from '../parts/Tabbed';
import { ControlSettings } from './ControlSettings';
import { DisplaySettings } from './DisplaySettings';
import { GameSettings } from './GameSettings';
import { SoundSettings } from './SoundSettings';

const TABS = ['game', 'sound', 'display', 'controls', 'language'] as const;

interface Props {
  /** An unknown id shows the first tab. */
  tab: string | undefined;
  onTab: (id: string) => void;
  /** The ways on to other screens, which are links in the menus and buttons over a mission. */
  keysAction: ReactNode;
  devicesAction: ReactNode;
  translateAction?: ReactNode;
}

export function SettingsTabs({ tab, onTab, keysAction, devicesAction, translateAction }: Props) {
  const { t } = useTranslation('settings');
  const pages: Record<(typeof TABS)[number], ReactNode> = {
    game: <GameSettings />,
    sound: <SoundSettings />,
    display: <DisplaySettings />,
    controls: <ControlSettings keysAction={keysAction} devicesAction={devicesAction} />,
    language: (
      <>
        <LanguageChoice />
        {translateAction && (
          <div className="setting">
            <p>{t('translateHint')}</p>
            {translateAction}
          </div>
        )}
      </>
    ),
  };
  return (
    <div className="stack">
      <StorageNotice />
      <Tabbed
        className="settings"
        pageClassName="settings-page"
        label={t('sections')}
        ids={TABS}
        selected={TABS.find((id) => id === tab) ?? TABS[0]}
        onSelect={onTab}
        nameOf={(id) => (
          <>
            <Icon name={id} />
            <span>{t(`tab.${id}`)}</span>
          </>
        )}
        pageOf={(id) => pages[id]}
      />
    </div>
  );
}
