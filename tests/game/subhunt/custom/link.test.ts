import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pack, unpack } from '../../../../src/game/core/packed';
import { decodeMap, encodeMap } from '../../../../src/game/subhunt/custom/link/codedMap';
import { packMission, unpackMission } from '../../../../src/game/subhunt/custom/link/link';
import { isSameMap } from '../../../../src/game/subhunt/custom/sameMap';
import { blankLevel } from '../../../../src/game/subhunt/editor/blankLevel';
import { readSource } from '../../../../src/game/subhunt/levels/loadLevel';
import { MARKER_COLOURS, TERRAIN } from '../../../../src/game/subhunt/levels/palette';
import { builtIn } from '../editor/bench';

const FROZEN = readFileSync('tests/fixtures/mission-1.txt', 'utf8');
const COPY = builtIn('covert-1');

const open = async (link) => readSource(await unpackMission(link));
const serve = (fileAt) => vi.stubGlobal('fetch', async (path) => new Response(fileAt(path)));

beforeEach(() => void serve((path) => readFileSync(`public/${path}`)));
afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['a built-in map', COPY, 900],
  ['a blank sea', blankLevel('Mine'), 2200],
  ['another map under a built-in name', { ...COPY, map: builtIn('covert-2').map }, 5600],
])('a mission on %s comes back whole from a short link', async (_, source, mostLetters) => {
  const link = await packMission(source);
  const { text, map } = await unpackMission(link);
  expect([text, isSameMap(map, source.map)]).toEqual([source.text, true]);
  expect(link.length).toBeLessThan(mostLetters);
});

test('a built-in map that cannot be fetched is taken along', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new Error('offline')));
  const { map } = await unpackMission(await packMission(COPY));
  expect(isSameMap(map, COPY.map)).toBe(true);
});

test('a link to a built-in map that has since been redrawn says so', async () => {
  const link = await packMission(COPY);
  serve(() => builtIn('covert-2').map);
  await expect(open(link)).rejects.toMatchObject({
    problem: 'mapRedrawn',
    values: { mission: 'covert-1' },
  });
});

test('any map of the palette’s colours comes back as it went in', () => {
  const colour = fc.constantFrom(
    ...TERRAIN.map((band) => band.colour),
    ...Object.values(MARKER_COLOURS),
  );
  const side = fc.integer({ min: 1, max: 12 });
  const property = fc.property(
    side,
    side,
    fc.array(colour, { minLength: 1, maxLength: 40 }),
    (width, height, pattern) => {
      const colours = new Uint32Array(width * height).map(
        (_, tile) => pattern[tile % pattern.length],
      );
      const picture = { width, height, colours };
      expect(decodeMap(encodeMap(picture))).toEqual(picture);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the frozen links open', async () => {
  const { level, source } = await open(FROZEN);
  expect(level).toMatchObject({ title: { text: 'Köhlbrand' }, ships: [{ vessel: 'patrolboat' }] });
  const draft = JSON.parse(readFileSync('tests/fixtures/draft-1.json', 'utf8'));
  expect(isSameMap(source.map, Buffer.from(draft.map, 'base64'))).toBe(true);

  const onBuiltIn = await open(readFileSync('tests/fixtures/mission-on-built-in-1.txt', 'utf8'));
  expect(isSameMap(onBuiltIn.source.map, COPY.map)).toBe(true);
});

const SHARED = unpack(FROZEN);
const changed = (fields) => pack({ ...SHARED, ...fields });
const withMap = (fields) => changed({ map: { ...SHARED.map, ...fields } });

test.each([
  ['brokenLink', FROZEN.slice(0, -40)],
  ['brokenLink', withMap({ tiles: SHARED.map.tiles.slice(0, 40) })],
  ['brokenLink', withMap({ colours: SHARED.map.colours.slice(0, 2) })],
  ['mapTooLarge', withMap({ width: 1e6 })],
  ['mapRedrawn', changed({ map: { mission: '../index', hash: '' } })],
  ['wrongFormat', changed({ format: 'subhunt-plan' })],
  ['newerFormat', changed({ version: 2 })],
  ['tooLarge', changed({ text: SHARED.text + ' '.repeat(1024 * 1024) })],
])('a link is refused with %s', async (problem, link) => {
  await expect(open(link)).rejects.toMatchObject({ problem });
});
