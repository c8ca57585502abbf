import type { i18n } from 'i18next';

export const LABEL_FONT = '"Oswald", "Arial Narrow", sans-serif';
export const DIGIT_FONT = '"IBM Plex Mono", monospace';

/** The one weight of each family that is shipped. */
export const FONT_WEIGHT = 500;

/**
 * A canvas does not wait for a font, so both are fetched before anything is written. A font ships
 * as one file for each alphabet, and only those come that the loaded languages have letters in.
 */
export async function loadFonts(strings: i18n): Promise<void> {
  const letters = [...new Set(JSON.stringify(strings.store.data))].join('');
  const loading = [LABEL_FONT, DIGIT_FONT].map((family) =>
    document.fonts.load(`${FONT_WEIGHT} 16px ${family}`, letters),
  );
  // A font that fails leaves its fallback.
  await Promise.allSettled(loading);
}
