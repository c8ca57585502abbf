import { describe, expect, test } from 'vitest';
import { FALSE_LAND } from '../../../../src/game/subhunt/levels/palette';
import { DEEP, HILL, paintMap } from '../../../support/levels';
import { complaint, LEVEL } from './sampleLevel';

describe('a fault is named, with its place and what to do', () => {
  test.each([
    [
      'destroyer',
      'destoyer',
      "line 5, column 13: There is no class 'destoyer'. Did you mean 'destroyer'?",
    ],
    [
      'destroyer',
      'patrol boat',
      "line 5, column 13: There is no class 'patrol boat'. Did you mean 'patrolboat'?",
    ],
    [
      'destroyer',
      'cruiseliner',
      "line 5, column 13: There is no class 'cruiseliner'. Did you mean 'liner'?",
    ],
    [
      'destroyer',
      '"destroyer"',
      "line 5, column 13: 'class' must be a word, without quotes. Did you mean 'destroyer'?",
    ],
    ['destroyer', 'crab,whale', "line 5, column 13: 'class' takes only one value."],
    [
      'mystery',
      'gold',
      "line 7, column 16: There is no class 'gold'. Use one of: battery, fuel, air, repair, mystery, ammo.",
    ],
    [
      'southeast',
      'south-east',
      "line 4, column 36: 'vector' cannot be 'south-east'. Did you mean 'southeast'?",
    ],
    [
      'medium,hard',
      'medium,hrad',
      "line 6, column 60: 'difficulty' cannot be 'hrad'. Did you mean 'hard'?",
    ],
    [
      'maxspeed=3',
      'state=turing',
      "line 5, column 73: 'state' cannot be 'turing'. Did you mean 'touring'?",
    ],
    [
      'fuse=30',
      'fuze=30',
      "line 8, column 24: 'mine' has no property 'fuze'. Did you mean 'fuse'?",
    ],
    [
      'pillbox{',
      'pilbox{',
      "line 10, column 1: There is no block 'pilbox'. Did you mean 'pillbox'?",
    ],
    [
      'pillbox{',
      'constructor{',
      "line 10, column 1: There is no block 'constructor'. Use one of: submarine, ship, reinforcement, powerup, mine, minestring, pillbox, lighthouse.",
    ],
    ['fuel=50;', 'fuel=50', "line 4, column 54: A ';' is missing after the value of 'fuel'."],
    ['sunset;', 'sunset', "line 3, column 13: A ';' is missing after the value of 'light'."],
    ['"sea.png";', '"sea.png"', "line 2, column 14: A ';' is missing after the value of 'map'."],
    ['sunset;', 'sunset,', "line 3, column 13: Expected ';' but found ','."],
    ['fuel=50', 'fuel=', "line 4, column 52: 'fuel' needs a value after its '='."],
    ['fuel=50', 'fuel:50', "line 4, column 51: ':' has no meaning in a level. Did you mean '='?"],
    ['fuel=50', 'fuel=150', "line 4, column 52: 'fuel' must be a number from 0 to 100."],
    [
      'fuel=50',
      'fuel=50,5',
      "line 4, column 52: 'fuel' must be a number from 0 to 100. Write a fraction with a point, such as 2.5.",
    ],
    ['homing=0', 'homing=1.5', "line 4, column 63: 'homing' must be a whole number from 0 to 12."],
    ['fuel=50', 'fuel=50; fuel=9', "line 4, column 56: 'fuel' is given twice. Remove one of them."],
    [
      'light=sunset',
      'civilianlimit=0',
      "line 3, column 15: 'civilianlimit' must be a number from 1 to 500.",
    ],
    [
      '(30,40)',
      '(152,40)',
      "line 5, column 46: (152,40) is land, but a 'ship' needs water. The nearest water is at (149,40).",
    ],
    [
      '(150,22)',
      '(15,22)',
      "line 10, column 19: (15,22) is water, but a 'pillbox' needs land. The nearest land is at (150,22).",
    ],
    [
      '(20,20)',
      '(200,20)',
      'line 7, column 34: (200,20) is off the map, which has 200 by 160 tiles. The nearest tile is (199,20).',
    ],
    ['(20,20)', '20,20', "line 7, column 34: 'location' must be one tile, such as (10,5)."],
    [
      ' to (152,30)',
      '',
      "line 9, column 22: 'location' must be two tiles, such as (10,5) to (20,5).",
    ],
    ['"Möwe"', '"Möwe', 'line 5, column 29: This text has no closing quote.'],
    ['"sea.png"', '"sea.png', 'line 2, column 5: This text has no closing quote.'],
    ['"sea.png"', 'sea.png', "line 2, column 5: 'map' must be a text in double quotes."],
    [
      '"Möwe"',
      '‘Möwe’',
      "line 5, column 29: '‘' has no meaning in a level. A text goes in double quotes.",
    ],
    ['another */', 'another', 'line 6, column 68: This comment is never closed. End it with */.'],
    ['// A', '/* A', 'line 1, column 1: This comment is never closed. End it with */.'],
    [
      'light',
      '#light',
      "line 3, column 1: '#' has no meaning in a level. A comment begins with //.",
    ],
    ['light', '\u0007light', "line 3, column 1: 'U+0007' has no meaning in a level."],
    ['class=speedboat; ', '', "line 6, column 1: 'ship' needs a 'class'."],
    [
      '(150,22); }',
      '(150,22);',
      "line 10, column 1: This 'pillbox' block is never closed. Put a '}' at the end of line 10.",
    ],
    [
      'fuse=30; }',
      '\nfuse=30;',
      "line 8, column 1: This 'mine' block is never closed. Put a '}' at the end of line 9.",
    ],
    ['(150,22); }', '(150,22', "line 11, column 1: Expected ')' but the file ends."],
    ['pillbox{', 'pillbox', "line 10, column 9: Expected '{' but found 'location'."],
    [
      'pillbox{',
      '}pillbox{',
      "line 10, column 1: This '}' closes no block. Remove it, or look for a missing '{' above.",
    ],
    ['map=', '//', 'line 1, column 1: The level names no map. Add a line such as: map="sea.pcx";'],
    [
      'submarine',
      '//',
      'line 1, column 1: The level has no submarine. Add one, such as: submarine{ location=(10,5); }',
    ],
    [
      'maxspeed=3',
      'difficulty=hard',
      "line 5, column 46: There is no enemy ship to sink on 'easy'. Add one that is there on every difficulty.",
    ],
    [
      'sea.png',
      'see.png',
      "line 2, column 5: There is no map file 'see.png'. Put it in the same folder as the level.",
    ],
    [
      'destroyer',
      'derrick',
      "line 5, column 84: The class 'derrick' cannot be 'patrolling'. Use one of: parked.",
    ],
    [
      'speedboat;',
      'airplane; state=parked;',
      "line 6, column 29: The class 'airplane' cannot be 'parked'. Use one of: touring, patrolling, harassing, wandering, dithering, circling.",
    ],
  ])('%s written as %s', async (right, wrong, message) => {
    expect(await complaint(LEVEL.replace(right, wrong))).toBe(`test.lvl, ${message}`);
  });

  test.each([
    ['jetski; source="Mowe"', '', "column 37: No ship has the name 'Mowe'. Did you mean 'Möwe'?"],
    ['derrick; source="Möwe"', '', "column 22: The class 'derrick' never moves"],
    [
      'jetski; source="Möwe"',
      'crab; name="möwe"',
      "column 37: More than one ship has the name 'Möwe'.",
    ],
    [
      'jetski; source="Tern"',
      'liner; name="Tern"',
      "column 37: 'Tern' is of the class 'liner', which is no enemy",
    ],
    [
      'jetski; source="Tern"; difficulty=easy',
      'crab; name="Tern"; difficulty=hard',
      "column 56: 'Tern' is not there on any of these",
    ],
  ])('a reinforcement of class=%s', async (reinforcement, ship, message) => {
    const blocks = `reinforcement{ class=${reinforcement}; } ship{ class=${ship || 'whale'}; location=(9,9); }`;
    expect(await complaint(LEVEL + blocks)).toContain(`test.lvl, line 11, ${message}`);
  });

  test.each([
    [
      0x000081,
      'The colour #000081 is not in the map palette. The nearest is #000080: water 240 m deep.',
    ],
    [
      0x61a141,
      'The colour #61a141 is not in the map palette. The nearest is #60a040: land 10 m high.',
    ],
    [0x9060c1, 'The colour #9060c1 is not in the map palette. The nearest is #9060c0: false land.'],
    [
      0xf00505,
      "The colour #f00505 is not in the map palette. The nearest is #ff0000: the marker 'fuel'.",
    ],
  ])('the colour %d', async (colour, message) => {
    const map = paintMap((x, y) => (x === 3 && y === 2 ? colour : DEEP), 5, 5);
    expect(await complaint(LEVEL, 'en', map)).toBe(`sea.png, pixel (3,2): ${message}`);
  });

  test('in German too', async () => {
    expect(await complaint(LEVEL.replace('fuel=50', 'fuel=x'), 'de')).toBe(
      'test.lvl, Zeile 4, Spalte 52: „fuel“ muss eine Zahl von 0 bis 100 sein.',
    );
    expect(await complaint(LEVEL.replace('destroyer', 'destoyer'), 'de')).toBe(
      'test.lvl, Zeile 5, Spalte 13: Eine Klasse „destoyer“ gibt es nicht. Meintest du „destroyer“?',
    );
  });

  test('what an author wrote is never read as a placeholder', async () => {
    expect(await complaint(LEVEL.replace('sea.png', '{{problem}} $t(ui:play)'))).toContain(
      "line 2, column 5: There is no map file '{{problem}} $t(ui:play)'.",
    );
  });

  test('a very long word is cut short', async () => {
    expect(await complaint(LEVEL.replace('sunset', 'x'.repeat(500_000)))).toContain(
      `'light' cannot be '${'x'.repeat(60)}…'.`,
    );
  });
});

describe('behind a wall of land whose tiles touch only at their corners', () => {
  const walled = (wall) => paintMap((x, y) => (x + y === 30 ? wall : DEEP), 40, 40);
  const withBlocks = (blocks, wall = HILL) =>
    complaint(
      `map="sea.png"; submarine{ location=(2,2); } ship{ class=speedboat; name="Tern"; location=(5,5); }\n${blocks}`,
      'en',
      walled(wall),
    );

  test('an enemy is out of reach, on whichever difficulty', async () => {
    expect(await withBlocks('ship{ class=crab; location=(31,0); difficulty=medium; }')).toBe(
      "test.lvl, line 2, column 28: No water leads from the submarine to the 'crab' at (31,0). Paint a channel, or use (29,0), the nearest water that the submarine can reach.",
    );
  });

  test.each([
    'reinforcement{ class=jetski; source="Tern"; location=(30,30); }',
    'reinforcement{ class=jetski; source="Skua"; } ship{ class=airplane; name="Skua"; location=(30,30); }',
  ])('so is %s', async (blocks) => {
    expect(await withBlocks(blocks)).toMatch(/line 2.*to the 'jetski' at \(30,30\)/);
  });

  test.each(['airplane', 'liner'])('the class %s may be', async (vessel) => {
    expect(await withBlocks(`ship{ class=${vessel}; location=(30,30); }`)).toBe('loaded');
  });

  test('so may anything, if the land is false', async () => {
    expect(await withBlocks('ship{ class=crab; location=(30,30); }', FALSE_LAND[0].colour)).toBe(
      'loaded',
    );
  });
});

test.each([
  ['1 MB', LEVEL + ' '.repeat(1024 * 1024)],
  ['500 vessels', LEVEL + 'ship{ class=speedboat; location=(9,9); }'.repeat(499)],
  [
    '500 vessels, reinforcements included',
    `${LEVEL}reinforcement{ class=crab; source="Möwe"; limit=499; }`,
  ],
  ['5000 mines', LEVEL + 'minestring{ location=(0,100) to (199,100); spacing=1; }'.repeat(26)],
])('the limit of %s is named', async (limit, text) => {
  expect(await complaint(text)).toContain(limit);
});
