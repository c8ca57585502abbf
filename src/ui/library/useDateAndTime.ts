import { useTranslation } from 'react-i18next';

/** When a record was stored, by the player's clock. */
export function useDateAndTime(isoTime: string): string {
  const { i18n } = useTranslation();
  return new Date(isoTime).toLocaleString(i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
