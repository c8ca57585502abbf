import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { type Figure, isBuilding, isPowerup, isVessel } from '../../game/subhunt/editor/figures';
import type { Thing } from '../../game/subhunt/editor/things';

export function useFigureName(): (figure: Figure | null) => string {
  const { t } = useTranslation(['editor', 'names']);
  return useCallback(
    (figure) => {
      if (isVessel(figure) || isBuilding(figure)) {
        return t(`names:target.${figure}`);
      }
      if ((isPowerup(figure) && figure !== 'mystery') || figure === 'mine') {
        return t(`names:floating.${figure}`);
      }
      return t(`figure.${figure ?? 'unknown'}`);
    },
    [t],
  );
}

/** What a thing is, without the name that its author gave it. */
export function useKindName(): (thing: Thing) => string {
  const { t } = useTranslation('editor');
  const nameOf = useFigureName();
  return useCallback(
    ({ figure, written }) =>
      written?.kind === 'reinforcement'
        ? t('figure.reinforcement', { vessel: nameOf(figure) })
        : nameOf(figure),
    [t, nameOf],
  );
}
