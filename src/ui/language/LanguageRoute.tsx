import { lazy, Suspense } from 'react';

const LanguageScreen = lazy(async () => {
  const loaded = await import('./LanguageScreen');
  return { default: loaded.LanguageScreen };
});

export function LanguageRoute() {
  return (
    <Suspense>
      <LanguageScreen />
    </Suspense>
  );
}
