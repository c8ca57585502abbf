import { useTranslation } from 'react-i18next';
import type { Best } from '../../game/library/bests';
import type { Profile, Save, Win } from '../../game/library/formats';
import { useGame } from '../game';

const NONE: readonly never[] = [];

export function useWins(): readonly Win[] {
  return useGame((state) => state.library?.wins ?? NONE);
}

export function useBests(): readonly Best[] {
  return useGame((state) => state.library?.bests ?? NONE);
}

export function useSaves(): readonly Save[] {
  return useGame((state) => state.library?.saves ?? NONE);
}

/** The first profile has no name until the player gives it one. */
export function useProfileName(): (profile: Profile) => string {
  const { t } = useTranslation('library');
  return (profile) => profile.name ?? t('profiles.unnamed');
}
