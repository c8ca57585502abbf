import { use, useState } from 'react';
import { Button, Input, Label, SearchField, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { KEY_PRESET_IDS } from '../../game/storage/settings';
import { useGame } from '../game';
import { Action } from '../parts/Action';
import { Choice } from '../parts/Choice';
import { Question } from '../parts/Question';
import { ControlGroups } from './ControlGroups';
import { ForEitherGame } from './ForEitherGame';
import { type CapturedKey, KeyCapture } from './KeyCapture';
import { type Control, type ControlGroup, KeysOfGame } from './keymaps';
import { useBindings, useKeyName, useKeysOf } from './keyNames';
import { useRemapping } from './useRemapping';

const SLOTS = [
  { slot: 0, label: 'edit.firstKey' },
  { slot: 1, label: 'edit.secondKey' },
] as const;

export function KeyEditor() {
  return (
    <ForEitherGame>
      <KeyForm />
    </ForEitherGame>
  );
}

function KeyForm() {
  const { t } = useTranslation('controls');
  const hasPresets = use(KeysOfGame) === 'subhunt';
  const keyPreset = useGame((state) => state.settings.keyPreset);
  const bindings = useBindings();
  const keyName = useKeyName();
  const keysOf = useKeysOf();
  const remapping = useRemapping();
  const words = useFilter({ sensitivity: 'base' });
  const [search, setSearch] = useState('');
  const [capturing, setCapturing] = useState<{ control: Control; slot: 0 | 1 } | null>(null);

  // Esc is the way out of everything, so it cannot be given away.
  const isListed = (control: Control, group: ControlGroup): boolean =>
    control !== 'exit' &&
    [t(`control.${control}`), t(`group.${group}`), ...keysOf(control)].some((text) =>
      words.contains(text, search.trim()),
    );

  const finishCapture = (key: CapturedKey | null): void => {
    setCapturing(null);
    if (capturing) {
      remapping.setKey(capturing.control, capturing.slot, key);
    }
  };

  return (
    <div className="form">
      <div className="key-tools">
        {hasPresets && (
          <Choice
            label={t('edit.preset')}
            value={keyPreset}
            options={KEY_PRESET_IDS.map((id) => ({ id, name: t(`preset.${id}`) }))}
            onChange={(id) => remapping.choosePreset(id)}
          />
        )}
        <SearchField className="field" value={search} onChange={setSearch}>
          <Label className="kicker">{t('edit.search')}</Label>
          <Input />
        </SearchField>
        <Action onPress={() => remapping.choosePreset(keyPreset)}>{t('edit.resetAll')}</Action>
      </div>
      {remapping.hasModifier && (
        <p role="alert" className="notice">
          {t('edit.modifier')}
        </p>
      )}
      <ControlGroups className="editable" isListed={isListed}>
        {(control) => (
          <span className="keys">
            {remapping.isChanged(control) && (
              <Button
                className="undo"
                aria-label={t('edit.resetOne', { command: t(`control.${control}`) })}
                onPress={() => remapping.reset(control)}
              >
                {t('edit.reset')}
              </Button>
            )}
            {SLOTS.map(({ slot, label }) => {
              const code = bindings[control][slot];
              const key = code === null ? t('edit.none') : keyName(code);
              return (
                <Button
                  key={slot}
                  className={code === null ? 'slot empty' : 'slot'}
                  aria-label={t(label, { command: t(`control.${control}`), key })}
                  onPress={() => setCapturing({ control, slot })}
                >
                  <span translate="no">{key}</span>
                </Button>
              );
            })}
          </span>
        )}
      </ControlGroups>
      {capturing && (
        <KeyCapture
          command={t(`control.${capturing.control}`)}
          onKey={finishCapture}
          onClear={() => finishCapture(null)}
          onCancel={() => setCapturing(null)}
        />
      )}
      {remapping.question && <Question {...remapping.question} onClose={remapping.dismiss} />}
    </div>
  );
}
