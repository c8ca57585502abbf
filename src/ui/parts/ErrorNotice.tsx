import { useTranslation } from 'react-i18next';
import { describeError } from '../../locales/describeError';

export function ErrorNotice({ error }: { error: unknown }) {
  const { i18n } = useTranslation('errors');
  return (
    error !== null && (
      <p role="alert" className="notice">
        {describeError(i18n, error)}
      </p>
    )
  );
}
