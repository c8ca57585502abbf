import { inflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { median } from '../../../../scripts/charts/crossValidate';
import { sealBody } from '../../../../scripts/charts/encodeChart';
import { makeChart } from '../../../../scripts/charts/makeChart';
import { decodeChart } from '../../../../src/game/alligator/chart/decodeChart';
import { BODY_OFFSET, VERSION_OFFSET } from '../../../../src/game/alligator/chart/format';
import { LAYERS } from '../../../../src/game/alligator/chart/layers';
import { PLACE_IDS } from '../../../../src/game/alligator/chart/places';
import { faultOf } from '../../../support/faultOf';
import { bytesOf, chartOf } from '../charts';

const good = bytesOf('drewrys-bluff');
const body = inflateSync(good.subarray(BODY_OFFSET));

const problemWith = (bytes) => faultOf(() => decodeChart(bytes))?.problem ?? null;

test.each(PLACE_IDS)('the file of %s is its own, and at most 250 kB', (place) => {
  expect(chartOf(place).place).toBe(place);
  expect(bytesOf(place).length).toBeLessThanOrEqual(250_000);
});

test.each([
  ['no bytes', new Uint8Array(), 'wrongFormat'],
  ['a host’s error page', strToU8('<!doctype html><title>Not found</title>'), 'wrongFormat'],
  ['a later version', good.with(VERSION_OFFSET, 2), 'newerFormat'],
  ['only the name', good.subarray(0, VERSION_OFFSET), 'damaged'],
  ['half a download', good.subarray(0, good.length / 2), 'damaged'],
  ['one wrong bit', good.with(40_000, good[40_000] ^ 1), 'damaged'],
  ['a layer cut short', sealBody(body.subarray(0, 5000)), 'damaged'],
  ['a header with no layers', sealBody(strToU8('{"place":"capes"}\n')), 'damaged'],
])('%s is refused by name', (_, bytes, problem) => {
  expect(problemWith(bytes)).toBe(problem);
});

test('a chart is read from the middle of a larger buffer', () => {
  const padded = new Uint8Array(good.length + 3);
  padded.set(good, 3);
  expect(problemWith(padded.subarray(3))).toBeNull();
});

test('the sources give the committed chart of Hampton Roads, with currents within the aim', () => {
  const { bytes, misses } = makeChart('hampton-roads');
  const [fresh, committed] = [decodeChart(bytes), chartOf('hampton-roads')];
  // Another engine may round a step the other way, so the bytes need not be the same.
  for (const name of LAYERS) {
    const differing = fresh[name].values.filter(
      (value, cell) => value !== committed[name].values[cell],
    );
    expect(differing.length / fresh[name].values.length, name).toBeLessThan(0.001);
  }
  expect(median(misses.map(({ degrees }) => degrees))).toBeLessThan(20);
  expect(median(misses.map(({ speed }) => speed))).toBeLessThan(0.35);
});
