import './languageChoice.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languagesOf } from '../../locales/languages';
import { isTestLanguage, TEST_LANGUAGES } from '../../locales/testLanguages';
import { useController } from '../game';
import { Choice } from '../parts/Choice';
import { languageName } from './languageName';

const TEST_NAMES = ['pseudo', 'keys'] as const;

/** Players are offered a test language only while it is on, and it is never stored. */
export function LanguageChoice({ offersTests = false }: { offersTests?: boolean }) {
  const { t, i18n } = useTranslation(['translating', 'ui']);
  const controller = useController();
  // A language takes a moment to come, in which the player may choose again.
  const [awaited, setAwaited] = useState<string | null>(null);
  const real = languagesOf(i18n).map((id) => ({ id, name: languageName(id) }));
  const tests = TEST_NAMES.map((name) => ({
    id: TEST_LANGUAGES[name],
    name: t(`test.${name}`),
    hint: offersTests ? t(`test.${name}Hint`) : undefined,
  })).filter(({ id }) => offersTests || id === i18n.language);
  const change = (language: string): void => {
    if (!isTestLanguage(language)) {
      controller.changeSettings({ language });
    }
    setAwaited(language);
    void i18n
      .changeLanguage(language)
      .then(() => setAwaited((latest) => (latest === language ? null : latest)));
  };
  return (
    <div className="language-choice">
      <Choice
        label={t('ui:options.language')}
        value={awaited ?? i18n.language}
        options={[...real, ...tests]}
        onChange={change}
      />
    </div>
  );
}
