import { useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '../../game/library/formats';
import { packChallenge } from '../../game/subhunt/patrol/contest/challenge';
import type { Mark } from '../../game/library/bests';
import { LinkToCopy } from '../classroom/LinkToCopy';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

function ChallengeDialog({ mark, onClose }: { mark: Mark; onClose: () => void }) {
  const { t } = useTranslation(['patrol', 'ui']);
  const [name, setName] = useState(useGame((state) => state.library?.profile.name) ?? '');
  return (
    <Popup
      title={t('send.title')}
      onClose={onClose}
      action={<Action onPress={onClose}>{t('ui:back')}</Action>}
    >
      <p>{t('send.about', { score: mark.score })}</p>
      <TextField
        className="field"
        autoComplete="off"
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={setName}
      >
        <Label className="kicker">{t('send.name')}</Label>
        <Input />
      </TextField>
      <LinkToCopy label={t('send.link')} link={LINKS.challenge(packChallenge(mark, name))} />
    </Popup>
  );
}

export function SendChallenge({ mark, label }: { mark: Mark; label: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Action onPress={() => setIsOpen(true)}>{label}</Action>
      {isOpen && <ChallengeDialog mark={mark} onClose={() => setIsOpen(false)} />}
    </>
  );
}
