import { useTranslation } from 'react-i18next';
import type { Leg } from '../../../game/alligator/plan/legs';

/** Puts a leg's depth and effort into words. */
export function useOrders(): (leg: Leg) => string {
  const { t } = useTranslation('desk');
  return ({ to }) =>
    t('orders', { depth: t(`running.${to.depth}.name`), effort: t(`effort.${to.effort}`) });
}
