import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { readMap } from '../../../../src/game/subhunt/levels/map';
import { FALSE_LAND } from '../../../../src/game/subhunt/levels/palette';
import { readPicture } from '../../../../src/game/subhunt/levels/pictures/readPicture';
import { tileCentre } from '../../../../src/game/subhunt/sim/chart';
import { findRoute, surveyWaters } from '../../../../src/game/subhunt/sim/lanes';
import { faultOf } from '../../../support/faultOf';
import { BEACH, DEEP, HILL, paintMap, SHELF } from '../../../support/levels';

const read = (bytes) => readMap(readPicture(bytes));
const row = (...colours) => paintMap((x) => colours[x], colours.length, 1);
const faultIn = (bytes) => faultOf(() => read(bytes));

test('colours give depth, land, objects and vertices', () => {
  const map = read(row(DEEP, 0xffffff, SHELF, 0x000000, 0xff0000, 0x808080, BEACH, HILL));
  expect([...map.chart.elevation]).toEqual([-240, -240, -40, -40, -40, 2, 2, 60]);
  expect(map).toMatchObject({
    vertices: [{ x: 30, y: 10 }],
    mines: [{ x: 70 }],
    powerups: [{ powerup: 'fuel' }],
    buildings: [{ building: 'pillbox' }],
  });
});

test.each([
  [
    'a palette',
    {
      channels: 1,
      palette: [
        [96, 96, 48],
        [0, 0, 128],
      ],
      data: Uint8Array.of(1, 0),
    },
  ],
  [
    'a one-bit palette',
    {
      channels: 1,
      depth: 1,
      palette: [
        [96, 96, 48],
        [0, 0, 128],
      ],
      data: Uint8Array.of(0b10000000),
    },
  ],
  ['an alpha channel', { channels: 4, data: Uint8Array.of(0, 0, 128, 255, 96, 96, 48, 255) }],
  [
    '16 bits a channel',
    { channels: 3, depth: 16, data: Uint16Array.of(0, 0, 0x8080, 0x6060, 0x6060, 0x3030) },
  ],
])('saved with %s, it is the same map', (_, form) => {
  expect([...read(encode({ width: 2, height: 1, ...form })).chart.elevation]).toEqual([-240, 60]);
});

test('an unknown colour is named, with its pixel', () => {
  expect(faultIn(row(DEEP, DEEP, 0x000081))).toMatchObject({
    problem: 'unknownColour',
    values: { colour: '#000081' },
    place: { x: 2, y: 0 },
  });
});

test('the limits on size and vertices are named', () => {
  expect(faultIn(paintMap(() => DEEP, 2049, 1))).toMatchObject({
    problem: 'mapTooLarge',
    values: { most: 2048 },
  });
  expect(faultIn(paintMap(() => 0xffffff, 65, 1))).toMatchObject({
    problem: 'tooManyVertices',
    values: { most: 64 },
  });
});

test('a map with no vertices gets some that lead through its one strait', () => {
  const { chart, vertices } = read(
    paintMap((x, y) => (Math.abs(x - 100) < 12 && Math.abs(y - 30) > 7 ? HILL : DEEP)),
  );
  const { metres } = findRoute(
    surveyWaters(chart, vertices),
    tileCentre(60, 140),
    tileCentre(140, 140),
  );
  expect(vertices.length).toBeLessThanOrEqual(64);
  expect(metres).toSatisfy((length) => length > 4000 && length < 7000);
});

test('false land is water as deep as that to its left, and land on the scan alone', () => {
  const [beach, low, high] = FALSE_LAND.map(({ colour }) => colour);
  const { chart, scanChart } = read(row(SHELF, beach, low, HILL, high));
  expect([...chart.elevation]).toEqual([-40, -40, -40, 60, -18]);
  expect([...scanChart.elevation]).toEqual([-40, 2, 10, 60, 60]);
});

test('with no false land there is only one chart', () => {
  const { chart, scanChart } = read(row(DEEP, HILL));
  expect(scanChart).toBe(chart);
});

test('an erased pixel is not taken for a mine', () => {
  const data = Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0);
  expect(faultIn(encode({ width: 2, height: 1, channels: 4, data }))).toMatchObject({
    problem: 'erasedPixel',
    place: { x: 1, y: 0 },
  });
});

test.each([
  [0x000000, 'tooManyMines'],
  [0xff0000, 'tooManyObjects'],
])('a sea filled with the marker %d is refused where it passes the limit', (colour, problem) => {
  expect(faultIn(paintMap(() => colour, 100, 100))).toMatchObject({
    problem,
    place: { x: 0, y: 50 },
  });
});
