import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/game/core/inputError';
import { readMap } from '../../../../src/game/subhunt/levels/map';
import { readPng } from '../../../../src/game/subhunt/levels/png';
import { tileCentre } from '../../../../src/game/subhunt/sim/chart';
import { findRoute, surveyWaters } from '../../../../src/game/subhunt/sim/lanes';
import { BEACH, DEEP, HILL, paintMap, SHELF } from '../../../support/levels';

const read = (bytes) => readMap(readPng(bytes));
const row = (...colours) => paintMap((x) => colours[x], colours.length, 1);

function faultOf(bytes) {
  try {
    return read(bytes);
  } catch (error) {
    return error;
  }
}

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
  expect(faultOf(row(DEEP, DEEP, 0x000081))).toMatchObject({
    problem: 'unknownColour',
    values: { colour: '#000081' },
    place: { x: 2, y: 0 },
  });
});

test('the limits on size and vertices are named', () => {
  expect(faultOf(paintMap(() => DEEP, 2049, 1))).toMatchObject({
    problem: 'mapTooLarge',
    values: { most: 2048 },
  });
  expect(faultOf(paintMap(() => 0xffffff, 65, 1))).toMatchObject({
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

test('any damage to the file gives a map or a named fault', () => {
  const sound = row(DEEP, SHELF, BEACH, HILL);
  fc.assert(
    fc.property(fc.nat(sound.length - 1), fc.nat(255), fc.nat(sound.length), (at, byte, cut) => {
      for (const bytes of [sound.with(at, byte), sound.slice(0, cut)]) {
        const outcome = faultOf(bytes);
        expect(outcome instanceof InputError || 'chart' in outcome).toBe(true);
      }
    }),
    { seed: 3, numRuns: 400 },
  );
});
