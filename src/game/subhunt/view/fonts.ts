export const LABEL_FONT = '"Oswald", "Arial Narrow", sans-serif';
export const DIGIT_FONT = '"IBM Plex Mono", monospace';

/** The one weight of each family that is shipped. */
export const FONT_WEIGHT = 500;
