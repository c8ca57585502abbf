import type { i18n } from 'i18next';
import { type ReactNode, useEffect, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { Router } from 'wouter';
import { Appearance } from './Appearance';
import { type GameAccess, GameContext } from './game';
import { useHashPath, useHashSearch } from './hashRoute';

function Language({ children }: { children: ReactNode }) {
  const { language } = useTranslation().i18n;
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <I18nProvider locale={language}>{children}</I18nProvider>;
}

export function Providers({
  controller,
  store,
  strings,
  children,
}: GameAccess & { strings: i18n; children: ReactNode }) {
  const access = useMemo(() => ({ controller, store }), [controller, store]);
  return (
    <GameContext value={access}>
      <Appearance />
      <I18nextProvider i18n={strings}>
        <Language>
          <Router hook={useHashPath} searchHook={useHashSearch}>
            {children}
          </Router>
        </Language>
      </I18nextProvider>
    </GameContext>
  );
}
