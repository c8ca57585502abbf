import { useTranslation } from 'react-i18next';
import { Action } from './Action';
import { Popup } from './Popup';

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
  const { t } = useTranslation();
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
        <Action onPress={onClose}>{t('cancel')}</Action>
      </div>
    </Popup>
  );
}
