import { expect, test } from 'vitest';
import { failureOf } from '../../../../src/game/alligator/classroom/comparison/failureOf';
import { rowsOf } from '../../../../src/game/alligator/classroom/comparison/rows';
import { createI18n } from '../../../../src/locales/i18n';
import { north, pond } from '../../../support/pond';

test.each([
  [900, 'timeLimit', 'Left undone: Round the buoy'],
  [100, 'timeLimit', 'Overdue'],
  [900, 'mine', expect.stringMatching(/mine/i)],
])('with a mark %i m off and trials lost by %s', (metres, cause, failure) => {
  const marks = [{ id: 'buoy', at: north(metres), radiusMetres: 50, isRequired: true }];
  const { theatre, plan } = pond({ layout: { marks }, route: [[north(100)]] });
  const trials = [{ difficulty: 'medium', seed: 1, outcome: 'lost', cause }];
  const [row] = rowsOf(theatre, [{ number: 1, plan, trials }], 'medium');
  expect(failureOf(createI18n('en'), row)).toEqual(failure);
});
