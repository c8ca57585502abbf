import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Action } from '../parts/Action';
import { Question } from '../parts/Question';

/** Deletes only after it has put the `question`. */
export function DeleteAction({ question, onDelete }: { question: string; onDelete: () => void }) {
  const { t } = useTranslation('library');
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Action onPress={() => setIsAsking(true)}>{t('delete')}</Action>
      {isAsking && (
        <Question
          title={t('delete')}
          lines={[question]}
          answer={t('delete')}
          onAnswer={onDelete}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
