import { useTranslation } from 'react-i18next';
import { InputError } from '../../game/core/inputError';
import type { MissionRequest } from '../../game/scene';
import { describeError } from '../../locales/describeError';
import { useGame } from '../game';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { useWayOut } from './useWayOut';

export function Failure({ request, onRetry }: { request: MissionRequest; onRetry: () => void }) {
  const { t, i18n } = useTranslation();
  const wayOut = useWayOut(request);
  const failure = useGame((state) => state.failure);
  // A browser remembers that a piece of code failed to load, until the page is loaded again.
  const retry = failure instanceof InputError ? onRetry : () => location.reload();
  return (
    <Popup title={t('mission.failed')}>
      <p role="alert">{describeError(i18n, failure)}</p>
      <div className="row">
        <Action isMain onPress={retry}>
          {t('retry')}
        </Action>
        <Action href={wayOut.link}>{wayOut.name}</Action>
      </div>
    </Popup>
  );
}
