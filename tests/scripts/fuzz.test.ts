import { expect, test } from 'vitest';
import { READERS, verdictOn } from '../../scripts/fuzz/readers';

const SEEDS = Array.from({ length: 80 }, (_, index) => index + 1);

test.each(Object.keys(READERS))('a damaged %s is used or refused by name', async (name) => {
  const reader = await READERS[name]();
  const verdicts = new Set();
  for (const seed of SEEDS) {
    verdicts.add(await verdictOn(reader, seed));
  }
  expect(verdicts).toEqual(new Set(['opened', 'refused']));
});

test('any other exception is a fault', async () => {
  expect(await verdictOn(() => JSON.parse('{'), 1)).toEqual({
    fault: expect.stringContaining('SyntaxError'),
  });
});
