import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Action } from './Action';

const PATIENCE_MILLISECONDS = 20_000;

/**
 * Appears beside a wait that has gone on too long. The wait goes on, as the network may only be slow.
 * A stalled download of code cannot be called off, so Retry loads the page again.
 */
export function Overdue() {
  const { t } = useTranslation();
  const [isOverdue, setIsOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOverdue(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isOverdue && (
      <div className="notice overdue">
        <p role="alert">{t('overdue')}</p>
        <Action onPress={() => location.reload()}>{t('retry')}</Action>
      </div>
    )
  );
}
