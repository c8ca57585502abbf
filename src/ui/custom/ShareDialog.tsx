import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { download } from '../../game/download';
import { packMission } from '../../game/subhunt/custom/link/link';
import { filesOf } from '../../game/subhunt/custom/exportLevel';
import type { LevelSource } from '../../game/subhunt/levels/loadLevel';
import { LinkToCopy } from '../classroom/LinkToCopy';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { ErrorNotice } from '../parts/ErrorNotice';
import { Popup } from '../parts/Popup';
import { useLoad } from '../useLoad';
import { useLevelTitle } from './useLevelTitle';

/** Firefox opens no address longer than a mebibyte. */
const LONGEST_LINK = 1_000_000;
/** Some chats take 2,000 characters in a message, and the site's address comes on top. */
const LONGEST_CHAT_LINK = 1900;

interface Props {
  source: LevelSource;
  isPlayable: boolean;
  onClose: () => void;
}

function Link({ source }: { source: LevelSource }) {
  const { t } = useTranslation('custom');
  // Nothing can be edited while the dialog is open.
  const load = useLoad('link', () => packMission(source));
  if (load.state !== 'ready') {
    return load.state === 'failed' && <ErrorNotice error={load.error} />;
  }
  const link = LINKS.shared(load.value);
  return link.length > LONGEST_LINK ? (
    <p className="notice">{t('share.tooLong', { most: LONGEST_LINK })}</p>
  ) : (
    <>
      <LinkToCopy label={t('share.link')} link={link} />
      <p>
        {link.length > LONGEST_CHAT_LINK
          ? t('share.aboutLongLink', { letters: link.length })
          : t('share.aboutLink')}
      </p>
    </>
  );
}

/** The files can always be had, so that a draft with a fault can be taken elsewhere. */
export function ShareDialog({ source, isPlayable, onClose }: Props) {
  const { t } = useTranslation(['custom', 'ui']);
  const title = useLevelTitle(source.text);
  const files = useMemo(() => filesOf(source, title), [source, title]);
  return (
    <Popup
      title={t('share.title')}
      className="narrow share"
      onClose={onClose}
      action={<Action onPress={onClose}>{t('ui:back')}</Action>}
    >
      {isPlayable ? <Link source={source} /> : <p className="notice">{t('share.faulty')}</p>}
      <h3 className="kicker">{t('share.files')}</h3>
      <div className="row">
        {files.map(({ name, bytes }) => (
          <Action
            key={name}
            onPress={() => download(name, bytes.slice(), 'application/octet-stream')}
          >
            {t('share.export', { name })}
          </Action>
        ))}
      </div>
      <p>{t('share.aboutFiles')}</p>
    </Popup>
  );
}
