import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { startDraft } from '../../game/subhunt/custom/startDraft';
import type { PatrolTerms } from '../../game/patrolTerms';
import { describeError } from '../../locales/describeError';
import { LINKS } from '../links';
import { Action } from '../parts/Action';

export function EditCopy({ terms }: { terms: PatrolTerms }) {
  const { t, i18n } = useTranslation('patrol');
  const [failure, setFailure] = useState<unknown>(null);
  const edit = (): void =>
    void startDraft({ mission: 'patrol', ...terms }).then(
      ({ id }) => location.assign(LINKS.editor(id)),
      setFailure,
    );
  return (
    <>
      <Action onPress={edit}>{t('edit')}</Action>
      {failure !== null && (
        <p role="alert" className="notice">
          {describeError(i18n, failure)}
        </p>
      )}
    </>
  );
}
