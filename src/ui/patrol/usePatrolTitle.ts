import { useTranslation } from 'react-i18next';
import { drawSetting } from '../../game/subhunt/patrol/setting';
import type { Recipe } from '../../game/patrolTerms';

export function usePatrolTitle(): (recipe: Recipe) => string {
  const { t } = useTranslation('missions');
  return (recipe) => t(drawSetting(recipe).titleKey);
}
