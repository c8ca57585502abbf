import { useTranslation } from 'react-i18next';

/** Stands in for a screen that is still on its way. It shows only if the wait is a long one. */
export function Waiting() {
  const { t } = useTranslation();
  return <p className="loading waiting">{t('mission.loading')}</p>;
}
