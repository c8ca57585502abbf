// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, render, screen } from '@testing-library/react';
import { createInstance } from 'i18next';
import { Suspense } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { expect, test } from 'vitest';
import { NAMESPACES } from '../../src/locales/fetchStrings';
import { I18N_OPTIONS } from '../../src/locales/languages';
import { later } from '../../src/ui/later';

function Words() {
  return <h1>{useTranslation('help').t('keys.intro')}</h1>;
}

test('a screen waits for the English behind a translation that came sooner', async () => {
  const heldBack = [];
  const strings = createInstance().use({
    type: 'backend',
    init: () => {},
    read: (language, namespace, done) =>
      language === 'en' && namespace === 'help'
        ? heldBack.push(() => done(null, { keys: { intro: 'In English' } }))
        : done(null, {}),
  });
  await strings.init({ ...I18N_OPTIONS, lng: 'pl', ns: ['ui'] });
  void strings.loadNamespaces(NAMESPACES);
  const Screen = later('Words', async () => ({ Words }));
  await act(async () =>
    render(
      <I18nextProvider i18n={strings}>
        <Suspense fallback="Waiting">
          <Screen />
        </Suspense>
      </I18nextProvider>,
    ),
  );
  expect(screen.getByText('Waiting')).toBeVisible();

  await act(async () => heldBack.forEach((release) => release()));
  expect(screen.getByRole('heading')).toHaveTextContent('In English');
});
