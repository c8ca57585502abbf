import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../../../src/game/subhunt/levels/loadLevel';
import { VESSEL_CLASSES, VESSELS } from '../../../../src/game/subhunt/sim/vessels';
import { loadText, TEST_MAP } from '../../../support/levels';
import { LEVEL } from './sampleLevel';

const levelWith = async (more) => (await loadText(LEVEL + more)).level;
const withoutCharts = async (text) => ({
  ...(await loadText(text)).level,
  chart: null,
  scanChart: null,
});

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
  ['a DOS end mark and a zero-width space', `\u200b${LEVEL}\x1a`],
  ['UTF-16 with no byte order mark', Buffer.from(LEVEL, 'utf16le')],
  ['typographic quotes', LEVEL.replace('"sea.png"', '“sea.png”').replace('"Möwe"', '„Möwe“')],
])('saved with %s, it is the same level', async (_, saved) => {
  expect(await withoutCharts(saved)).toEqual(await withoutCharts(LEVEL));
});

test('the header has defaults, and can set them all', async () => {
  expect(await levelWith('')).toMatchObject({
    title: null,
    briefing: null,
    weather: 'clear',
    climate: 'temperate',
    civilianLimit: 2,
    reinforcements: [],
  });
  expect(
    await levelWith(
      'title=@covert-1.title; briefing="@home"; weather=fog; climate=polar; civilianlimit=1;',
    ),
  ).toMatchObject({
    title: { key: 'covert-1.title' },
    briefing: { text: '@home' },
    weather: 'fog',
    climate: 'polar',
    civilianLimit: 1,
  });
});

test('a key in other letter case takes the spelling of the string table', async () => {
  const text = new TextEncoder().encode(`${LEVEL} title=@ECO-1.TITLE;`);
  const read = (name) => Promise.resolve(name === 'sea.png' ? TEST_MAP : text);
  expect((await loadLevel('test.lvl', read, ['eco-1.title'])).level.title).toEqual({
    key: 'eco-1.title',
  });
});

test.each([
  [`"It's at http://sea /* or */ {near};"`, `It's at http://sea /* or */ {near};`],
  ['"Find “Tern”; then „Skua“."', 'Find “Tern”; then „Skua“.'],
  ['"Find "Tern"; then "Skua""', 'Find "Tern"; then "Skua"'],
  ['“Find “Tern”; then “Skua””', 'Find “Tern”; then “Skua”'],
  ['"A 12" gun"', 'A 12" gun'],
  ['"Half curled”', 'Half curled'],
  ['«\u00a0Au large\u00a0»', 'Au large'],
  ['"One\r\n\t  line.\r\n \r\n  Next."', 'One line.\n\nNext.'],
  ['"Noted" /* here */', 'Noted'],
])('the text %j stays text', async (written, text) => {
  expect(await levelWith(`briefing=${written}; title="After";`)).toMatchObject({
    briefing: { text },
    title: { text: 'After' },
  });
});

test('every class can be placed, and takes up its own duty', async () => {
  const { ships } = await levelWith(
    VESSEL_CLASSES.map((vessel) => `ship{ class=${vessel}; location=(9,9); }`).join(''),
  );
  expect(ships.slice(2)).toMatchObject(
    VESSEL_CLASSES.map((vessel) => ({ vessel, duty: VESSELS[vessel].duty })),
  );
});

test('an aircraft may start and patrol over land', async () => {
  const { ships } = await levelWith('ship{ class=airplane; location=(155,30); patrol=(155,50); }');
  expect(ships[2]).toMatchObject({ x: 3110, patrolTo: { y: 1010 } });
});

describe('a reinforcement', () => {
  test('needs only a class and a source, in any letter case', async () => {
    expect(
      (await levelWith('reinforcement{ class=jetski; source="MÖWE"; }')).reinforcements,
    ).toEqual([
      {
        vessel: 'jetski',
        source: 'Möwe',
        arrival: null,
        everySeconds: 60,
        limit: 4,
        when: 'always',
        duty: 'harassing',
        maxKnots: null,
        difficulties: ['easy', 'medium', 'hard'],
      },
    ]);
  });

  test('may stand before its source, and comes only where that is there', async () => {
    const { reinforcements } = await levelWith(`
      reinforcement{ class=speedboat; source="Tern"; location=(3,4); every=45; limit=7; when=spotted;
        state=circling; maxspeed=20; difficulty=easy,hard; }
      ship{ class=derrick; name="Tern"; location=(9,9); difficulty=medium,hard; }`);
    expect(reinforcements).toEqual([
      {
        vessel: 'speedboat',
        source: 'Tern',
        arrival: { x: 70, y: 90 },
        everySeconds: 45,
        limit: 7,
        when: 'spotted',
        duty: 'circling',
        maxKnots: 20,
        difficulties: ['hard'],
      },
    ]);
  });
});
