import { useTranslation } from 'react-i18next';
import { Overdue } from './Overdue';

/** Stands in for a screen that is still on its way. It shows only if the wait is a long one. */
export function Waiting() {
  const { t } = useTranslation();
  return (
    <div className="loading waiting">
      <p>{t('mission.loading')}</p>
      <Overdue />
    </div>
  );
}
