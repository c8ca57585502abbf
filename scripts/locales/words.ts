import { createInstance } from 'i18next';
import translating from '../../src/locales/en/translating.json' with { type: 'json' };

const strings = createInstance();
void strings.init({
  resources: { en: { translating } },
  lng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false },
});

/** The language screen's own words, so that the check and the screen say the same. */
export const t = strings.getFixedT(null, 'translating');
