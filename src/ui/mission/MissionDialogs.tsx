import { useTranslation } from 'react-i18next';
import type { MissionId } from '../../game/missions';
import { useController, useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { KeyEditor } from '../keys/KeyEditor';
import { KeyTable } from '../keys/KeyTable';
import { SettingsForm } from '../parts/SettingsForm';
import { Popup } from '../parts/Popup';
import { Result } from './Result';

const CONTENTS = { settings: <SettingsForm />, help: <KeyTable />, keys: <KeyEditor /> };

export function MissionDialogs({
  mission,
  onRestart,
}: {
  mission: MissionId;
  onRestart: () => void;
}) {
  const { t } = useTranslation();
  const controller = useController();
  const dialog = useGame((state) => state.dialog);
  const result = useGame((state) => state.result);
  const close = (): void => controller.showDialog(null);
  if (result) {
    return <Result mission={mission} result={result} onRetry={onRestart} />;
  }
  if (dialog === 'pause') {
    return (
      <Popup key={dialog} title={t('pause.title')} className="slim" onClose={close}>
        <div className="stack">
          <Action isMain onPress={close}>
            {t('pause.resume')}
          </Action>
          <Action onPress={() => controller.showDialog('settings')}>{t('settings')}</Action>
          <Action onPress={() => controller.showDialog('help')}>{t('help')}</Action>
          <Action onPress={onRestart}>{t('pause.restart')}</Action>
          <Action href={LINKS.missions}>{t('pause.leave')}</Action>
        </div>
      </Popup>
    );
  }
  return (
    dialog && (
      <Popup
        key={dialog}
        title={t(dialog)}
        className={dialog === 'settings' ? 'narrow' : 'wide'}
        onClose={close}
      >
        <div className="corner row">
          {dialog === 'help' && (
            <Action onPress={() => controller.showDialog('keys')}>{t('keys')}</Action>
          )}
          <Action isMain onPress={close}>
            {t('pause.resume')}
          </Action>
        </div>
        {CONTENTS[dialog]}
      </Popup>
    )
  );
}
