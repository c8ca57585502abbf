import { useTranslation } from 'react-i18next';
import type { Profile, Save, Win } from '../../game/library/formats';
import { useGame } from '../game';

const NO_WINS: readonly Win[] = [];
const NO_SAVES: readonly Save[] = [];

export function useWins(): readonly Win[] {
  return useGame((state) => state.library?.wins ?? NO_WINS);
}

export function useSaves(): readonly Save[] {
  return useGame((state) => state.library?.saves ?? NO_SAVES);
}

/** The first profile has no name until the player gives it one. */
export function useProfileName(): (profile: Profile) => string {
  const { t } = useTranslation('library');
  return (profile) => profile.name ?? t('profiles.unnamed');
}
