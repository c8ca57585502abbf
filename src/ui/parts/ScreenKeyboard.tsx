import { useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Icon } from './Icon';

interface Props {
  text: string;
  onChange: (text: string) => void;
}

/** For a player who has only a pad. Each language says which letters it needs. */
export function ScreenKeyboard({ text, onChange }: Props) {
  const { t } = useTranslation();
  const [wish, setWish] = useState<boolean | null>(null);
  const isShifted = wish ?? text === '';
  const type = (letter: string): void => {
    onChange(text + letter);
    setWish(null);
  };
  // The capital of ß would be two letters.
  const shifted = (letter: string): string =>
    isShifted && letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;
  return (
    <fieldset className="screen-keyboard" aria-label={t('typing.keys')} data-pad-grid>
      {Array.from(t('typing.letters'), shifted).map((letter, place) => (
        <Button key={place} className="slot" onPress={() => type(letter)}>
          <span translate="no">{letter}</span>
        </Button>
      ))}
      <ToggleButton
        className="slot broad"
        aria-label={t('typing.capitals')}
        isSelected={isShifted}
        onChange={setWish}
      >
        <Icon name="shift" />
      </ToggleButton>
      <Button className="slot space" onPress={() => type(' ')}>
        {t('typing.space')}
      </Button>
      <Button
        className="slot broad"
        aria-label={t('typing.rubOut')}
        onPress={() => onChange(Array.from(text).slice(0, -1).join(''))}
      >
        <Icon name="rubOut" />
      </Button>
    </fieldset>
  );
}
