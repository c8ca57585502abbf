/** Few enough digits to read out to a friend. */
const SEED_COUNT = 100_000;

export function drawSeed(): number {
  return Math.floor(Math.random() * SEED_COUNT);
}
