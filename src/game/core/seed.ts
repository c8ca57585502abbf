export const MAX_SEED = 0xffffffff;

/** The seed that a flag or a link spells, or null if it spells none. */
export function parseSeed(text: string): number | null {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
}
