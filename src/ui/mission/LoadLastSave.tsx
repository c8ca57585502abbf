import { useTranslation } from 'react-i18next';
import type { Save } from '../../game/library/formats';
import { isSameLevel } from '../../game/particulars';
import type { MissionRequest } from '../../game/scene';
import { useGame } from '../game';
import { useSaves } from '../library/useLibrary';
import { Action } from '../parts/Action';

interface Props {
  request: MissionRequest;
  onLoad: (save: Save) => void;
}

/** Never the automatic save, which is only seconds from the trouble that the player wants out of. */
export function LoadLastSave({ request, onLoad }: Props) {
  const { t } = useTranslation();
  const player = useGame((state) => state.library?.profile.id);
  const save = useSaves().find(
    ({ kind, mission, particulars, profileId }) =>
      kind !== 'auto' &&
      mission === request.mission &&
      isSameLevel(request, particulars) &&
      profileId === player,
  );
  return save && !request.isDemo && <Action onPress={() => onLoad(save)}>{t('loadLast')}</Action>;
}
