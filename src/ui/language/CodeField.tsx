import { useState } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { canonicalLanguage } from '../../locales/tools/compareLanguage';
import { changeDraft } from './draft';

/** The longest language tag that must be supported, by RFC 5646, section 4.4.1. */
const MAX_CODE_LENGTH = 35;

export function CodeField({ code }: { code: string }) {
  const { t, i18n } = useTranslation('translating');
  const [isTyping, setTyping] = useState(false);
  return (
    <TextField
      className="code-field"
      value={code}
      maxLength={MAX_CODE_LENGTH}
      validationBehavior="aria"
      isInvalid={!isTyping && code !== '' && canonicalLanguage(code) === null}
      onFocusChange={setTyping}
      onChange={(typed) => changeDraft(i18n, { code: typed })}
    >
      <Text slot="description">{t('code.hint')}</Text>
      <Label className="kicker">{t('code.label')}</Label>
      <Input autoCapitalize="none" autoComplete="off" spellCheck={false} />
      <FieldError className="mistake">{t('code.invalid', { found: code })}</FieldError>
    </TextField>
  );
}
