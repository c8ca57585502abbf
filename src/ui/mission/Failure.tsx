import { useTranslation } from 'react-i18next';
import { InputError } from '../../game/core/inputError';
import { describeError } from '../../locales/describeError';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

export function Failure({ onRetry }: { onRetry: () => void }) {
  const { t, i18n } = useTranslation();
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
        <Action href={LINKS.missions}>{t('missions')}</Action>
      </div>
    </Popup>
  );
}
