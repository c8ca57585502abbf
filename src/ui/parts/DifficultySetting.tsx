import { useTranslation } from 'react-i18next';
import { DIFFICULTY_IDS } from '../../game/core/difficulty';
import { useController, useGame } from '../game';
import { Choice } from './Choice';

/** Subhunt's difficulty, which is kept for the next mission. */
export function DifficultySetting() {
  const { t } = useTranslation();
  const controller = useController();
  return (
    <Choice
      label={t('difficulty.label')}
      value={useGame((state) => state.settings.difficulty)}
      options={DIFFICULTY_IDS.map((id) => ({
        id,
        name: t(`difficulty.${id}`),
        hint: t(`difficultyHint.${id}`),
      }))}
      onChange={(difficulty) => controller.changeSettings({ difficulty })}
    />
  );
}
