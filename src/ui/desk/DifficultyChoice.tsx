import { useTranslation } from 'react-i18next';
import { type Difficulty, DIFFICULTY_IDS } from '../../game/core/difficulty';
import { Choice } from '../parts/Choice';

interface Props {
  value: Difficulty;
  onChange: (difficulty: Difficulty) => void;
}

export function DifficultyChoice(props: Props) {
  const { t } = useTranslation();
  const options = DIFFICULTY_IDS.map((id) => ({ id, name: t(`difficulty.${id}`) }));
  return <Choice label={t('difficulty.label')} options={options} {...props} />;
}
