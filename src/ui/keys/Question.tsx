import { useTranslation } from 'react-i18next';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

export interface QuestionProps {
  title: string;
  lines: readonly string[];
  /** The words on the button that goes ahead. */
  answer: string;
  onAnswer: () => void;
}

export function Question({
  title,
  lines,
  answer,
  onAnswer,
  onClose,
}: QuestionProps & { onClose: () => void }) {
  const { t } = useTranslation('controls');
  const goAhead = (): void => {
    onAnswer();
    onClose();
  };
  return (
    <Popup title={title} onClose={onClose}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div className="row">
        <Action isMain onPress={goAhead}>
          {answer}
        </Action>
        <Action onPress={onClose}>{t('edit.cancel')}</Action>
      </div>
    </Popup>
  );
}
