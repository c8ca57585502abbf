export const DIFFICULTY_IDS = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export function isDifficulty(text: unknown): text is Difficulty {
  return DIFFICULTY_IDS.some((id) => id === text);
}
