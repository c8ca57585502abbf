export const LABEL_FONT = '"Oswald", "Arial Narrow", sans-serif';
export const DIGIT_FONT = '"IBM Plex Mono", monospace';

/** The one weight of each family that is shipped. */
export const FONT_WEIGHT = 500;

/** A canvas does not wait for a font, so both are fetched before anything is written. */
export async function loadFonts(): Promise<void> {
  const loading = [LABEL_FONT, DIGIT_FONT].map((family) =>
    document.fonts.load(`${FONT_WEIGHT} 16px ${family}`),
  );
  // A font that fails leaves its fallback.
  await Promise.allSettled(loading);
}
