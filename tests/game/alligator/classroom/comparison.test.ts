import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { admit } from '../../../../src/game/alligator/classroom/comparison/admit';
import { placeBadges } from '../../../../src/game/alligator/classroom/comparison/badges';
import {
  EMPTY_COMPARISON,
  withoutEntry,
} from '../../../../src/game/alligator/classroom/comparison/comparison';
import { writeCsv } from '../../../../src/game/alligator/classroom/comparison/csv';
import { penOf } from '../../../../src/game/alligator/classroom/comparison/routes';
import {
  isInDanger,
  rowsOf,
  warningCountOf,
} from '../../../../src/game/alligator/classroom/comparison/rows';
import { sortRows } from '../../../../src/game/alligator/classroom/comparison/sortRows';
import {
  readFile,
  readLinks,
} from '../../../../src/game/alligator/classroom/comparison/submissions';
import { reportOf } from '../../../../src/game/alligator/classroom/report';
import { trialsDue, withTrial } from '../../../../src/game/alligator/classroom/trials/trial';
import { suggestedPlan } from '../../../../src/game/alligator/plan/newPlan';
import { openPlan } from '../../../../src/game/alligator/plan/plan';
import { RAIDS } from '../../../../src/game/alligator/raids/raids';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { pack } from '../../../../src/game/core/packed';
import { theatreOf } from '../../../support/raids';

const planOf = (team, mission = 'training-diver') =>
  openPlan({ ...suggestedPlan(RAIDS[mission]), team });
const handIn = (...plans) => plans.map((plan) => ({ source: { file: plan.team }, plan }));
const linkTo = (plan) =>
  `https://example.org/game/#/play/${plan.mission}?seed=1&plan=${pack(plan)}`;
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const runOf = (seed, cause, seconds = 600) => ({
  difficulty: 'medium',
  seed,
  outcome: cause === 'home' ? 'won' : 'lost',
  cause,
  seconds,
  hash: '0',
});

describe('links', () => {
  const [one, two] = [linkTo(planOf('One')), linkTo(planOf('Two'))];
  const wrapped = (link) => link.match(/.{1,72}/g).join('\r\n> ');

  test.each([
    ['one a line', `${one}\n${two}`],
    ['among words', `Dear Ms X, ours is ${one}. Team two: <${two}> Regards`],
    ['wrapped and quoted by mail', `${wrapped(one)}\r\nand\r\n${wrapped(two)}`],
    ['with only a comma between', `${one},${two}`],
    ['with no scheme', `${one}\n${two}`.replaceAll('https://', '')],
    [
      'inside a mail filter’s',
      `https://filter.example/?url=${encodeURIComponent(one)}&data=1 ${two}`,
    ],
  ])('are found %s', (_, text) => {
    expect(readLinks(text).map(({ plan }) => plan?.team)).toEqual(['One', 'Two']);
  });

  test('that are bad have each their cause, and spoil no other', () => {
    const newer = linkTo({ ...planOf('New'), version: 2 });
    const text = [one.slice(0, -30), 'https://example.org/#/play/fleet', newer, two].join('\n');
    expect(readLinks(text).map(({ error, plan }) => error?.problem ?? plan.team)).toEqual([
      'brokenLink',
      'noPlanInLink',
      'newerFormat',
      'Two',
    ]);
  });

  test('that are cut short anywhere never give another plan', () => {
    const property = fc.property(fc.nat(one.length), (length) => {
      const plans = readLinks(one.slice(0, length)).flatMap(({ plan }) => plan ?? []);
      expect([[], [planOf('One')]]).toContainEqual(plans);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('are read from a text file too', async () => {
    const read = await readFile(new File([`${one}\n${two}`], 'chat.txt'));
    expect(read.map(({ plan }) => plan.team)).toEqual(['One', 'Two']);
  });
});

describe('the comparison', () => {
  test('takes 40 plans of the commonest mission, and names the rest', () => {
    const plans = numbers(41).map((number) => planOf(`Team ${number}`));
    const { comparison, receipt } = admit(
      EMPTY_COMPARISON,
      handIn(planOf('Stray', 'fleet'), plans[0], ...plans),
    );
    expect(comparison.entries.map(({ number }) => number)).toEqual(numbers(40));
    expect(receipt.refusals.map(({ team, kind }) => [team, kind])).toEqual([
      ['Stray', 'otherMission'],
      ['Team 1', 'samePlan'],
      ['Team 41', 'full'],
    ]);
  });

  test('keeps a team’s first plan beside its second, and every number with its plan', () => {
    const { comparison } = admit(EMPTY_COMPARISON, handIn(planOf('A'), planOf('B')));
    const revised = { ...planOf('B'), chancePercent: 5 };
    const { entries } = admit(withoutEntry(comparison, 1), handIn(revised)).comparison;
    expect(entries.map(({ number, plan }) => [number, plan.chancePercent])).toEqual([
      [2, null],
      [1, 5],
    ]);
  });

  test('puts a result in its plan’s row or in a new one, and only once', () => {
    const resultOf = (team, sailor) =>
      `#/compare?result=${pack(reportOf(planOf(team), { ...runOf(1, 'mine'), sailor }))}`;
    const text = [
      resultOf('A', 'Ada'),
      resultOf('A', 'Ben'),
      resultOf('A', 'Ada'),
      resultOf('B', 'Cy'),
    ].join(' ');
    const before = admit(EMPTY_COMPARISON, handIn(planOf('A'))).comparison;
    const { comparison, receipt } = admit(before, readLinks(text));
    expect(comparison.entries.map(({ voyages }) => voyages.map(({ sailor }) => sailor))).toEqual([
      ['Ada', 'Ben'],
      ['Cy'],
    ]);
    expect(receipt).toMatchObject({ plans: 1, voyages: 3, refusals: [{ kind: 'sameVoyage' }] });
  });
});

describe('trials', async () => {
  const theatre = await theatreOf('training-diver');
  const adrift = { ...planOf('Adrift'), release: { latitude: 36.98, longitude: -76.33 } };
  const { comparison } = admit(
    EMPTY_COMPARISON,
    handIn(adrift, planOf('A'), planOf('B'), planOf('C')),
  );
  const withRuns = (...runs) =>
    comparison.entries.map((entry, index) => ({ ...entry, trials: runs[index] ?? [] }));

  test('go seed by seed, and leave out what is done or cannot sail', () => {
    const rows = rowsOf(
      theatre,
      withRuns([], [runOf(1, 'home')], [{ ...runOf(1, 'home'), difficulty: 'easy' }]),
      'medium',
    );
    const due = trialsDue(rows, 'medium').map(({ seed, plan }) => `${plan.team}${seed}`);
    expect(due.join(' ')).toBe('B1 C1 A2 B2 C2 A3 B3 C3 A4 B4 C4 A5 B5 C5');
  });

  test('an empty route is warned of for what it leaves out', () => {
    const [, entry] = comparison.entries;
    const empty = { ...entry, plan: { ...entry.plan, attackRoute: [], returnRoute: [] } };
    const rows = rowsOf(theatre, [entry, empty], 'medium');
    expect(rows.map(isInDanger)).toEqual([false, true]);
    expect(rows.map((row) => warningCountOf(row) > 0)).toEqual([false, true]);
  });

  test('rank by wins and then by time, with the commonest failure', () => {
    const entries = withRuns(
      [],
      [runOf(1, 'mine'), runOf(2, 'shot'), runOf(3, 'shot'), runOf(4, 'home', 100)],
      [runOf(1, 'home', 900)],
      [runOf(1, 'home', 800)],
    );
    const rows = rowsOf(theatre, entries, 'medium');
    const sorted = (direction) => sortRows(rows, { column: 'trials', direction }, 'en');
    expect(
      sorted('ascending').map((row) => [
        row.plan.team,
        row.rank,
        row.success,
        row.commonestFailure,
      ]),
    ).toEqual([
      ['C', 1, 1, undefined],
      ['B', 2, 1, undefined],
      ['A', 3, 0.25, 'shot'],
      ['Adrift', null, null, undefined],
    ]);
    expect(sorted('descending').map(({ plan }) => plan.team)).toEqual(['A', 'B', 'C', 'Adrift']);
  });

  test('are not credited to a plan that has taken a removed one’s number', () => {
    expect(withTrial(comparison, { number: 2, plan: planOf('Gone') }, runOf(1, 'home'))).toEqual(
      comparison,
    );
  });
});

test('40 plans on one line have each their own pen, and numbers that do not overlap', () => {
  expect(new Set(numbers(40).map((number) => JSON.stringify(penOf(number, 1)))).size).toBe(40);
  const view = { width: 700, height: 700, centre: { x: 0, y: 0 }, metresPerPixel: 1 };
  const points = [-200, 200].map((y) => ({ x: 0, y }));
  const badges = placeBadges(
    view,
    numbers(40).map((number) => ({ number, points })),
    15,
  );
  const gaps = badges.flatMap((one, index) =>
    badges.slice(0, index).map((other) => distanceBetween(one.at, other.at)),
  );
  expect(badges).toHaveLength(40);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(30);
});

test('CSV has each spreadsheet’s signs, and no cell is a formula', () => {
  const rows = [['=1+1', ' @x', 'a;-b', 'say "hi"\nnow', 1.5, null]];
  expect(writeCsv(rows, 'point')).toBe(`\uFEFF"'=1+1","' @x","a;'-b","say ""hi"" now",1.5,\r\n`);
  expect(writeCsv(rows, 'comma')).toBe(`\uFEFF"'=1+1";"' @x";"a;'-b";"say ""hi"" now";1,5;\r\n`);
});
