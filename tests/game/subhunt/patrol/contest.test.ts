import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../../../src/game/core/packed';
import {
  challengeOn,
  packChallenge,
  readChallenge,
} from '../../../../src/game/subhunt/patrol/contest/challenge';
import { dailyRecipe, dayOf, dayOfRecipe } from '../../../../src/game/subhunt/patrol/contest/daily';

const LINK = readFileSync('tests/fixtures/challenge-1.txt', 'utf8').trim();
const TERMS = { seed: 7, set: 'eco', size: 'small', difficulty: 'medium' } as const;
const MARK = { ...TERMS, edition: 1, score: 9000 };

const refusal = (problem) => expect.objectContaining({ problem });
const dailyAt = (time) => dailyRecipe(dayOf(Date.parse(time)));

test('the daily patrol turns at midnight UTC, wherever the player is', () => {
  const patrol = { seed: 20260308, set: 'covert', size: 'medium' };
  expect(dailyAt('2026-03-08T00:00:00Z')).toEqual(patrol);
  expect(dailyAt('2026-03-09T12:59:59+13:00')).toEqual(patrol);
  expect(dailyAt('2026-03-08T16:00:00-08:00')).toEqual({
    ...patrol,
    seed: 20260309,
    set: 'nemesis',
  });
});

test('a daily patrol is told from one that only looks like it', () => {
  const day = dayOf(Date.parse('2028-02-29'));
  const daily = dailyRecipe(day);
  expect(dayOfRecipe(daily)).toBe(day);
  for (const change of [{ size: 'large' }, { seed: 20280231 }, { seed: 7 }, { seed: 99999999 }]) {
    expect(dayOfRecipe({ ...daily, ...change })).toBeNull();
  }
});

test('the frozen challenge still opens', () => {
  expect(readChallenge(LINK)).toMatchObject({ ...MARK, name: 'Ada' });
});

test('any name comes back from a link as it went in', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 8 }), (name) => {
      fc.pre(name.length <= 40);
      expect(readChallenge(packChallenge(MARK, name)).name).toBe(name.trim());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a link that is cut anywhere is refused as cut', () => {
  for (let length = 0; length < LINK.length - 2; length++) {
    expect(() => readChallenge(LINK.slice(0, length))).toThrow(refusal('brokenLink'));
  }
});

test.each([
  [{ format: 'alligator-plan' }, 'noChallengeInLink'],
  [{ version: 2 }, 'newerFormat'],
  [{ edition: 2 }, 'otherEdition'],
  [{ score: -1 }, 'damaged'],
  [{ name: 'x'.repeat(41) }, 'damaged'],
])('a challenge with %j is refused: %s', (change, problem) => {
  expect(() => readChallenge(pack({ ...readChallenge(LINK), ...change }))).toThrow(
    refusal(problem),
  );
});

test('a challenge is answered only on its own patrol and difficulty', () => {
  expect(challengeOn(TERMS, LINK)?.score).toBe(9000);
  expect(challengeOn({ ...TERMS, difficulty: 'easy' }, LINK)).toBeNull();
  expect(challengeOn({ ...TERMS, seed: 8 }, LINK)).toBeNull();
  expect(challengeOn(TERMS, LINK.slice(0, 40))).toBeNull();
});
