import { useTranslation } from 'react-i18next';
import { MISSIONS } from '../../game/missions';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Menu } from '../parts/Menu';
import { StorageNotice } from '../parts/StorageNotice';

export function Title() {
  const { t } = useTranslation();
  const [first] = MISSIONS;
  return (
    <Menu className="title">
      <h1>{t('name')}</h1>
      <p className="tagline">{t('tagline')}</p>
      <nav className="stack" aria-label={t('mainMenu')}>
        <Action isMain href={LINKS.briefing(first.id)}>
          {t('play')}
        </Action>
        <Action href={LINKS.missions}>{t('missions')}</Action>
        <Action href={LINKS.demo(first.id)}>{t('demo')}</Action>
        <Action href={LINKS.settings}>{t('settings')}</Action>
        <Action href={LINKS.help}>{t('help')}</Action>
      </nav>
      <StorageNotice />
    </Menu>
  );
}
