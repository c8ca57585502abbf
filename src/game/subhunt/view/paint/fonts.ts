export const LABEL_FONT = '"Oswald", "Arial Narrow", sans-serif';
export const DIGIT_FONT = '"IBM Plex Mono", monospace';

/** The one weight of each family that is shipped. */
export const FONT_WEIGHT = 500;

/**
 * A font ships as subsets, and a letter fetches the one that holds it: here Latin, Latin Extended,
 * Vietnamese, Cyrillic and Cyrillic Extended.
 */
const LETTER_OF_EACH_SUBSET = 'AŁẠЖӘ';

/**
 * A canvas does not wait for a font, so both are fetched before anything is written, and whole,
 * since the language can change during a mission.
 */
export async function loadFonts(): Promise<void> {
  const loading = [LABEL_FONT, DIGIT_FONT].map((family) =>
    document.fonts.load(`${FONT_WEIGHT} 16px ${family}`, LETTER_OF_EACH_SUBSET),
  );
  // A font that fails leaves its fallback.
  await Promise.allSettled(loading);
}
