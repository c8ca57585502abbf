import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writePcx } from '../../src/game/subhunt/levels/pictures/writePcx';
import { DEEP } from '../support/levels';
import { folder, json, subhunt, write } from './runCommand';

const EXAMPLE = 'examples/level/example.lvl';
const COUNTS = { width: 160, height: 100, waterTiles: 15_366, ships: 5, powerups: 2, mines: 6 };

mkdirSync(join(folder, 'Maps'));
for (const name of ['example.pcx', 'Maps/Rock.PNG']) {
  write(name, readFileSync('examples/level/example.pcx'));
}
const edited = (right, wrong) =>
  write('edited.lvl', readFileSync(EXAMPLE, 'utf8').replace(right, wrong));

test('the example checks clean, with the counts of its map and its text on hard', async () => {
  expect(await subhunt('check', EXAMPLE, '--json')).toEqual({
    code: 0,
    out: JSON.stringify(COUNTS),
    err: '',
  });
  expect((await subhunt('check', EXAMPLE)).out).toBe(
    `${EXAMPLE} is in order. Map: 160 by 100 tiles, 15,366 of them water. At the start on hard: ships 5, powerups 2, mines 6.`,
  );
});

test('the autopilot wins the example on easy', async () => {
  expect(await json('sim', EXAMPLE, '--difficulty', 'easy')).toMatchObject({ outcome: 'won' });
});

test('what is not there on hard is not counted', async () => {
  expect(await json('check', edited(/difficulty=[a-z,]+/g, 'difficulty=easy'))).toEqual({
    ...COUNTS,
    ships: 4,
    mines: 1,
  });
});

test.each(['EXAMPLE.PCX', 'maps/rock.png', 'maps\\Rock.png'])(
  'the map is found as %s, and read by its bytes',
  async (name) => {
    expect(await json('check', edited('example.pcx', name))).toEqual(COUNTS);
  },
);

test('a level in the manner of 1997 loads and plays on a PCX of open water', async () => {
  const colours = new Uint32Array(320 * 200).fill(DEEP);
  write('open.pcx', writePcx({ width: 320, height: 200, colours }));
  const level = write(
    'old.lvl',
    `map="open.pcx";
    submarine{ location=(12,8); vector=southwest; fuel=60; battery=70; air=80; }
    powerup{ class=repair; location=(200,90); vector=0; }
    ship{ class=speedboat; name="old tub"; location=(301,150); vector=west; maxspeed=4; state=touring; }
    minestring{ location=(250,60) to (270,60); }`,
  );
  expect(await json('check', level)).toEqual({
    width: 320,
    height: 200,
    waterTiles: 64_000,
    ships: 1,
    powerups: 1,
    mines: 11,
  });
  expect(await json('sim', level, '--limit', '10')).toMatchObject({ seconds: 10 });
});

test.each([
  [
    'example.pcx',
    'example.png',
    "line 9, column 5: There is no map file 'example.png'. Did you mean 'example.pcx'?",
  ],
  [
    'example.pcx',
    'maps/rok.png',
    "line 9, column 5: There is no map file 'maps/rok.png'. Did you mean 'Rock.PNG'?",
  ],
  [
    'example.pcx',
    'far/atoll.pcx',
    "line 9, column 5: There is no map file 'far/atoll.pcx'. Put it in the same folder as the level.",
  ],
  ['example.pcx', 'Maps', "line 9, column 5: The map file 'Maps' could not be read (EISDIR)."],
  [
    '"Gull Rock"',
    '@covert-1.titel',
    "line 11, column 7: missions.json has no key 'covert-1.titel'. Did you mean 'covert-1.title'?",
  ],
  [
    '"Gull Rock"',
    '@gull',
    "line 11, column 7: missions.json has no key 'gull'. Words of your own go in double quotes.",
  ],
])('%s written as %s: exit 1, and one line on standard error', async (right, wrong, message) => {
  const file = edited(right, wrong);
  expect(await subhunt('check', file, '--json')).toEqual({
    code: 1,
    out: '',
    err: `${file}, ${message}`,
  });
});
