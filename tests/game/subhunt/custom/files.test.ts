import { describe, expect, test } from 'vitest';
import { filesOf } from '../../../../src/game/subhunt/custom/exportLevel';
import { importLevel } from '../../../../src/game/subhunt/custom/importLevel';
import { outlineOf } from '../../../../src/game/subhunt/custom/outline';
import { readPicture } from '../../../../src/game/subhunt/levels/pictures/readPicture';
import { DEEP, paintMap, TEST_MAP } from '../../../support/levels';

const SHIP = 'ship{ class=speedboat; location=(30,30); }\n';
const TEXT = `// Mine\nmap="maps\\sea.png"; title="Ärger";\nsubmarine{ location=(20,20); }\n${SHIP}`;
const SOURCE = { text: TEXT, map: TEST_MAP };
const level = (text, name = 'a.lvl') => ({ name, bytes: new TextEncoder().encode(text) });
const MAP = { name: 'sea.png', bytes: TEST_MAP };

describe('import', () => {
  test.each([
    ['in either order', [MAP, level(TEXT)]],
    ['with the map renamed by a download', [level(TEXT), { ...MAP, name: 'sea (1).png' }]],
    [
      'from a whole folder',
      [
        level('notes', 'README.txt'),
        { name: 'b.png', bytes: paintMap(() => DEEP) },
        { ...MAP, name: 'SEA.PNG' },
        level(TEXT),
      ],
    ],
    [
      'as Notepad saves it',
      [MAP, { name: 'a.txt', bytes: Buffer.from(`\ufeff${TEXT}`, 'utf16le') }],
    ],
  ])('takes a level and its map %s', async (_, files) => {
    expect(await importLevel(files)).toEqual(SOURCE);
  });

  test('takes a level with a fault, for the editor to show', async () => {
    expect((await importLevel([MAP, level(`${TEXT} ship{`)])).text).toBe(`${TEXT} ship{`);
  });

  test.each([
    ['noLevelFile', null, [MAP]],
    ['missingMap', 'a.lvl', [level(TEXT)]],
    ['noMap', 'a.lvl', [MAP, level('Dear diary')]],
    ['notLevel', 'a.json', [level('{"format":"subhunt-plan","version":1}', 'a.json')]],
    ['severalLevels', null, [MAP, level(TEXT), level(TEXT, 'b.lvl')]],
    ['notPicture', 'sea.jpg', [level(TEXT), level('JFIF', 'sea.jpg')]],
    ['damagedMap', 'sea.png', [level(TEXT), { ...MAP, bytes: TEST_MAP.subarray(0, 99) }]],
    ['mapTooLarge', 'sea.png', [level(TEXT), { ...MAP, bytes: paintMap(() => DEEP, 2049, 1) }]],
    ['tooLarge', 'a.lvl', [MAP, level(TEXT + ' '.repeat(1024 * 1024))]],
    ['tooManyVessels', 'a.lvl', [MAP, level(TEXT + SHIP.repeat(500))]],
  ])('refuses with %s, in %s', async (problem, file, files) => {
    await expect(importLevel(files)).rejects.toMatchObject({ problem, file });
  });
});

test.each([
  ['sea.png', 0x89],
  ['sea.pcx', 0x0a],
])('an export names its map %s, in that format, and imports alike', async (name, firstByte) => {
  const text = TEXT.replace('sea.png', name);
  const files = filesOf({ text, map: TEST_MAP }, '../Ärger <im> Fjord');
  expect(files.map((file) => file.name)).toEqual(['ärger-im-fjord.lvl', name]);
  expect(files[1].bytes[0]).toBe(firstByte);
  const imported = await importLevel(files);
  expect([imported.text, readPicture(imported.map)]).toEqual([text, readPicture(TEST_MAP)]);
});

test('a draft keeps its title and its map’s name while its text has a fault', () => {
  expect(outlineOf(`/* title="No"; */ ${TEXT} ship{ § `)).toEqual({
    title: { text: 'Ärger' },
    mapName: 'sea.png',
  });
});
