import { use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  clashesOf,
  isModifier,
  isSameSlots,
  overridesOf,
  rebind,
  type Slots,
  withKey,
} from '../../game/input/bindings';
import type { Settings } from '../../game/storage/settings';
import { useController, useGame } from '../game';
import type { QuestionProps } from '../parts/Question';
import type { CapturedKey } from './KeyCapture';
import { type Control, KEYMAPS, KeysOfGame } from './keymaps';
import { useBindings, useKeyName } from './keyNames';

/** The changes that the key editor makes. Whatever would cost the player a key is asked first. */
export function useRemapping() {
  const { t } = useTranslation('controls');
  const controller = useController();
  const game = use(KeysOfGame);
  const keymap = KEYMAPS[game];
  const settings = useGame((state) => state.settings);
  const bindings = useBindings();
  const keyName = useKeyName();
  const [question, setQuestion] = useState<QuestionProps | null>(null);
  const preset = keymap.presetOf(settings);
  const hasChanges = Object.keys(settings[keymap.keys]).length > 0;

  function assign(control: Control, wanted: Slots): void {
    const apply = (): void =>
      controller.changeSettings({
        [keymap.keys]: overridesOf<Control>(preset, rebind(bindings, control, wanted)),
      });
    const clashes = clashesOf(bindings, control, wanted);
    if (clashes.length === 0) {
      apply();
      return;
    }
    const lines = clashes.map(({ code, holder }) =>
      t('edit.clash', { key: keyName(code), command: t(`control.${holder}`) }),
    );
    setQuestion({ title: t('edit.clashTitle'), lines, answer: t('edit.swap'), onAnswer: apply });
  }

  return {
    question,
    dismiss: () => setQuestion(null),
    hasModifier: Object.values<Slots>(bindings)
      .flat()
      .some((code) => code !== null && isModifier(code)),
    isChanged: (control: Control) => !isSameSlots(bindings[control], preset[control]),
    reset: (control: Control) => assign(control, preset[control]),

    setKey(control: Control, slot: 0 | 1, key: CapturedKey | null): void {
      if (key?.label) {
        controller.changeSettings({ keyLabels: { ...settings.keyLabels, [key.code]: key.label } });
      }
      assign(control, withKey(bindings[control], slot, key?.code ?? null));
    },

    /** Choosing the preset that is already in use resets every key. */
    choosePreset(next: Settings['keyPreset']): void {
      const apply = (): void => controller.changeSettings({ keyPreset: next, [keymap.keys]: {} });
      if (hasChanges) {
        setQuestion({
          title: t('edit.resetAll'),
          lines: [
            t('edit.losesChanges', {
              preset: t(game === 'subhunt' ? `preset.${next}` : 'game.alligator'),
            }),
          ],
          answer: t('edit.reset'),
          onAnswer: apply,
        });
      } else {
        apply();
      }
    },
  };
}
