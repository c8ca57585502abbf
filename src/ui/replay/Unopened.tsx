import { useTranslation } from 'react-i18next';
import { describeError } from '../../locales/describeError';
import { LINKS } from '../links';
import { Overdue } from '../parts/Overdue';
import { Page } from '../parts/Page';
import type { Load } from '../useLoad';

/** Stands in for a replay that is still being opened, or cannot be. */
export function Unopened({ load }: { load: Load<unknown> }) {
  const { t, i18n } = useTranslation('replay');
  return (
    <Page title={t('one')} backTo={LINKS.replays} width="narrow" backdrop="none">
      <output>{load.state === 'failed' ? describeError(i18n, load.error) : t('opening')}</output>
      {load.state === 'loading' && <Overdue />}
    </Page>
  );
}
