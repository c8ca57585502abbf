import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, type Profile } from '../../game/library/formats';
import { download } from '../../game/download';
import { useController, useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { Prompt } from '../parts/Prompt';
import { DeleteAction } from './DeleteAction';
import { ImportFile } from './ImportFile';
import { LibraryNotice } from './LibraryNotice';
import { useProfileName } from './useLibrary';

function OwnActions({ profile }: { profile: Profile }) {
  const { t } = useTranslation('library');
  const { library } = useController();
  const name = useProfileName()(profile);
  const [isRenaming, setIsRenaming] = useState(false);
  return (
    <div className="row">
      <Action onPress={() => setIsRenaming(true)}>{t('profiles.rename')}</Action>
      <Action onPress={() => download('subhunt-profile.json', JSON.stringify(library.backup()))}>
        {t('export')}
      </Action>
      <DeleteAction
        question={t('profiles.deleteAsk', { name })}
        onDelete={() => void library.deleteProfile(profile.id)}
      />
      {isRenaming && (
        <Prompt
          title={t('profiles.rename')}
          label={t('name')}
          start={name}
          maxLength={MAX_NAME_LENGTH}
          onSubmit={(text) => void library.nameProfile(text, profile.id)}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </div>
  );
}

export function Profiles() {
  const { t } = useTranslation(['library', 'ui']);
  const { library } = useController();
  const state = useGame((game) => game.library);
  const nameOf = useProfileName();
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Page
      title={t('ui:profiles')}
      backTo={LINKS.title}
      action={<Action onPress={() => setIsAdding(true)}>{t('profiles.add')}</Action>}
    >
      <div className="form">
        <LibraryNotice />
        <p>{t('profiles.about')}</p>
        <ul className="stack">
          {state?.profiles.map((profile) => (
            <li
              key={profile.id}
              className="entry"
              aria-label={nameOf(profile)}
              aria-current={profile.id === state.profile.id}
            >
              <div>
                <h2>{nameOf(profile)}</h2>
              </div>
              {profile.id === state.profile.id ? (
                <OwnActions profile={profile} />
              ) : (
                <Action onPress={() => library.chooseProfile(profile.id)}>
                  {t('profiles.choose')}
                </Action>
              )}
            </li>
          ))}
        </ul>
        <ImportFile />
      </div>
      {isAdding && (
        <Prompt
          title={t('profiles.add')}
          label={t('name')}
          maxLength={MAX_NAME_LENGTH}
          onSubmit={(text) => void library.nameProfile(text)}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Page>
  );
}
