import { distance } from 'fastest-levenshtein';
import type { Advice } from '../../core/inputError';

/** More choices than this are no help in one line. */
const MOST_LISTED = 20;

/** A shorter word lies inside too many others. */
const SHORTEST_PART = 4;

/** Makes spellings alike that differ in case or apostrophe. Upper case does so for ß and SS too. */
export function fold(name: string): string {
  return name.normalize().toUpperCase().replace(/[‘’]/g, "'");
}

/** Two letters the wrong way round are one slip of the fingers, though they are two edits. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  const lettersOf = (word: string): string => word.split('').sort().join('');
  return edits === 2 && lettersOf(one) === lettersOf(other) ? 1 : edits;
}

/** The choice that was probably meant: one a few slips away, or else one that is a part or the whole. */
export function didYouMean(found: string, choices: readonly string[]): Advice | null {
  const written = fold(found);
  const ranked = choices
    .map((meant) => ({ meant, folded: fold(meant) }))
    // Comparing takes time by the product of the lengths, and a word can be a megabyte long.
    .filter(({ folded }) => folded.length * written.length < 100_000)
    .map((choice) => ({ ...choice, slips: slipsBetween(written, choice.folded) }))
    .sort((one, other) => one.slips - other.slips);
  const isWithin = (part: string, whole: string): boolean =>
    part.length >= SHORTEST_PART && whole.includes(part);
  const best =
    ranked.find(({ folded, slips }) => slips <= Math.max(1, folded.length / 3)) ??
    ranked.find(({ folded }) => isWithin(folded, written) || isWithin(written, folded));
  return best ? { kind: 'didYouMean', values: { meant: best.meant } } : null;
}

export function oneOf(choices: readonly string[]): Advice | null {
  return choices.length > 0 && choices.length <= MOST_LISTED
    ? { kind: 'oneOf', values: { choices: choices.join(', ') } }
    : null;
}

export function suggest(found: string, choices: readonly string[]): Advice | null {
  return didYouMean(found, choices) ?? oneOf(choices);
}
