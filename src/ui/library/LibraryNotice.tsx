import { useTranslation } from 'react-i18next';
import { useGame } from '../game';

export function LibraryNotice() {
  const { t } = useTranslation('library');
  const isUnstored = useGame((state) => state.library?.isUnstored ?? false);
  const count = useGame((state) => state.library?.unreadableCount ?? 0);
  return (
    (isUnstored || count > 0) && (
      <p role="alert" className="notice">
        {isUnstored ? t('unstored') : t('unreadable', { count })}
      </p>
    )
  );
}
