import { useTranslation } from 'react-i18next';
import type { PatrolTerms } from '../../game/patrolTerms';
import { useStartDraft } from '../custom/useStartDraft';
import { Action } from '../parts/Action';
import { ErrorNotice } from '../parts/ErrorNotice';

export function EditCopy({ terms }: { terms: PatrolTerms }) {
  const { t } = useTranslation('patrol');
  const { begin, failure } = useStartDraft();
  return (
    <>
      <Action onPress={() => begin({ mission: 'patrol', ...terms })}>{t('edit')}</Action>
      <ErrorNotice error={failure} />
    </>
  );
}
