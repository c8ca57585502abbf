import { useTranslation } from 'react-i18next';
import { useGame } from '../game';

export function StorageNotice() {
  const { t } = useTranslation();
  const trouble = useGame((state) => state.storageTrouble);
  return (
    trouble && (
      <p role="alert" className="notice">
        {t(`storage.${trouble}`)}
      </p>
    )
  );
}
