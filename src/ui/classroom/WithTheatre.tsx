import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Theatre } from '../../game/alligator/raids/theatre';
import type { RaidId } from '../../game/missions';
import { describeError } from '../../locales/describeError';
import { useTheatre } from '../desk/useTheatre';
import { Action } from '../parts/Action';

export function WithTheatre({
  id,
  children,
}: {
  id: RaidId;
  children: (theatre: Theatre) => ReactNode;
}) {
  const { t, i18n } = useTranslation(['desk', 'ui']);
  const load = useTheatre(id);
  if (load.state === 'failed') {
    return (
      <div className="stack">
        <p role="alert">{describeError(i18n, load.error)}</p>
        <Action onPress={load.retry}>{t('ui:retry')}</Action>
      </div>
    );
  }
  return load.state === 'ready' ? children(load.value) : <output>{t('loading')}</output>;
}
