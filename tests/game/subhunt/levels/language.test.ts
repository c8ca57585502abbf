import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/game/core/inputError';
import { describeError } from '../../../../src/locales/describeError';
import { createI18n } from '../../../../src/locales/i18n';
import { loadText } from '../../../support/levels';

const LEVEL = `// A comment
map="sea.png";
light=sunset;
submarine{ location=(10,5); vector=southeast; fuel=50; homing=0; }
ship{ class=destroyer; name="Möwe"; location=(30,40); vector=275; maxspeed=3; patrol=(30,60); }
ship{ class=speedboat; location=(40,40); difficulty=medium,hard; } /* another */
powerup{ class=mystery; location=(20,20); vector=0; }
mine{ location=(5,50); fuse=30; }
minestring{ location=(146,30) to (152,30); }
pillbox{ location=(150,22); }
`;

const complaint = (text, language = 'en') =>
  loadText(text).then(
    () => 'loaded',
    (error) => describeError(createI18n(language), error),
  );

test('a level is read in metres and degrees, with defaults for what it leaves out', async () => {
  expect((await loadText(LEVEL)).level).toMatchObject({
    light: 'sunset',
    boat: { x: 210, y: 110, heading: 135, fuel: 50, battery: 100, rounds: { dumb: 14, homing: 0 } },
    ships: [
      {
        vessel: 'destroyer',
        name: 'Möwe',
        heading: 275,
        maxKnots: 3,
        duty: 'patrolling',
        patrolTo: { x: 610, y: 1210 },
      },
      { vessel: 'speedboat', heading: 0, duty: 'touring', difficulties: ['medium', 'hard'] },
    ],
    powerups: [{ powerup: 'mystery' }],
    mines: [{ fuseSeconds: 30 }, { x: 2930, fuseSeconds: null }, { x: 2970 }],
    buildings: [{ building: 'pillbox' }],
  });
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${LEVEL.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', LEVEL.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${LEVEL}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${LEVEL}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(LEVEL, 'latin1')],
  ['tabs and spaces', LEVEL.replaceAll('=', '\t= ').replaceAll(',', ' ,\u00a0')],
  [
    'capitals',
    LEVEL.replaceAll('ship', 'SHIP').replace('destroyer', 'Destroyer').replace(' to ', ' TO '),
  ],
  ['typographic quotes', LEVEL.replace('"sea.png"', '“sea.png”').replace('"Möwe"', '„Möwe“')],
])('saved with %s, it is the same level', async (_, saved) => {
  expect({ ...(await loadText(saved)).level, chart: null }).toEqual({
    ...(await loadText(LEVEL)).level,
    chart: null,
  });
});

describe('a fault is named, with its place', () => {
  test.each([
    [
      'destroyer',
      'destoyer',
      "line 5, column 13: 'class' must be one of: speedboat, patrolboat, destroyer, battleship, jetski, liner, airplane, derrick, trawler, whaler, dolphin, whale, barge, tanker, crab, moray, octopus, wastedump.",
    ],
    ['fuel=50;', 'fuel=50', "line 4, column 55: Expected ';' but found 'homing'."],
    ['fuel=50', 'fuel=150', "line 4, column 52: 'fuel' must be a number from 0 to 100."],
    ['fuel=50', 'fuel=50; fuel=9', "line 4, column 56: 'fuel' is given twice."],
    [
      'fuse=30',
      'fuze=30',
      "line 8, column 24: 'mine' has no property 'fuze'. Use one of: location, fuse, difficulty.",
    ],
    ['(30,40)', '(155,40)', "line 5, column 46: (155,40) is land, but a 'ship' needs water."],
    ['(150,22)', '(15,22)', "line 10, column 19: (15,22) is water, but a 'pillbox' needs land."],
    [
      '(20,20)',
      '(200,20)',
      'line 7, column 34: (200,20) is off the map, which has 200 by 160 tiles.',
    ],
    [
      ' to (152,30)',
      '',
      "line 9, column 22: 'location' must be two tiles, such as (10,5) to (20,5).",
    ],
    ['"Möwe"', '"Möwe', 'line 5, column 29: This text has no closing quote.'],
    ['light', '#light', "line 3, column 1: '#' has no meaning in a level."],
    ['class=speedboat; ', '', "line 6, column 1: 'ship' needs a 'class'."],
    ['(150,22); }', '(150,22);', "line 11, column 1: Expected '}' but the file ends."],
    [
      'pillbox{',
      'constructor{',
      "line 10, column 1: There is no block 'constructor'. Use one of: submarine, ship, reinforcement, powerup, mine, minestring, pillbox, lighthouse.",
    ],
  ])('%s written as %s', async (right, wrong, message) => {
    expect(await complaint(LEVEL.replace(right, wrong))).toBe(`test.lvl, ${message}`);
  });

  test('a missing map is named', async () => {
    expect(await complaint(LEVEL.replace('sea.png', 'see.png'))).toBe(
      'see.png: There is no such file.',
    );
  });

  test('a difficulty with no enemy is refused', async () => {
    expect(await complaint(LEVEL.replace('maxspeed=3', 'difficulty=hard'))).toBe(
      "test.lvl: There is no enemy ship to sink on 'easy'.",
    );
  });

  test('in German too', async () => {
    expect(await complaint(LEVEL.replace('fuel=50', 'fuel=x'), 'de')).toBe(
      'test.lvl, Zeile 4, Spalte 52: „fuel“ muss eine Zahl von 0 bis 100 sein.',
    );
  });

  test('what an author wrote is never read as a placeholder', async () => {
    expect(await complaint(LEVEL.replace('sea.png', '{{problem}} $t(ui:play)'))).toBe(
      '{{problem}} $t(ui:play): There is no such file.',
    );
  });
});

test.each([
  ['1 MB', LEVEL + ' '.repeat(1024 * 1024)],
  ['500 vessels', LEVEL + 'ship{ class=speedboat; location=(9,9); }'.repeat(499)],
  ['5000 mines', LEVEL + 'minestring{ location=(0,100) to (199,100); spacing=1; }'.repeat(26)],
])('the limit of %s is named', async (limit, text) => {
  expect(await complaint(text)).toContain(limit);
});

test('any edit gives a level or a named fault', async () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(
      '{',
      '}',
      '=',
      ';',
      '(',
      ')',
      ',',
      '"',
      'to',
      '-1',
      '/*',
      '9999999999999999999999',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(LEVEL.length), fc.nat(12), scrap, async (at, cut, added) => {
      const outcome = await loadText(LEVEL.slice(0, at) + added + LEVEL.slice(at + cut)).catch(
        (error) => error,
      );
      expect(outcome instanceof InputError || 'level' in outcome).toBe(true);
    }),
    { seed: 7, numRuns: 200 },
  );
});
