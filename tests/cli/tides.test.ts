import { expect, test } from 'vitest';
import reference from '../fixtures/tides/xtide-tides.json';
import { json, subhunt } from './runCommand';

const MINUTE = 60_000;

test.each(reference.stations)(
  'the tides at $place are within 15 minutes and 10 cm of XTide',
  async ({ place, events }) => {
    for (const date of ['1862-03-08', '1862-03-09']) {
      const expected = events.filter(([time]) => String(time).startsWith(date));
      const printed = await json('tides', place, date);
      expect(printed).toHaveLength(expected.length);
      expected.forEach(([time, kind, metres], index) => {
        const event = printed[index];
        expect(Object.keys(event)).toEqual(['time', 'kind', 'metres']);
        expect(event.kind).toBe(kind === 'H' ? 'high' : 'low');
        expect(event.time).toMatch(/Z$/);
        expect(Math.abs(Date.parse(event.time) - Date.parse(String(time)))).toBeLessThan(
          15 * MINUTE,
        );
        expect(Math.abs(event.metres - Number(metres))).toBeLessThan(0.1);
      });
    }
  },
);

test('the plain table gives local mean time too, and says when that is the day before', async () => {
  const { code, out } = await subhunt('tides', 'hampton-roads', '1862-03-08');
  const lines = out.split('\n');
  expect(code).toBe(0);
  expect(lines[0]).toMatch(/^Hampton Roads, 1862-03-08 .*8638610/);
  expect(lines[1]).toMatch(/^00:\d\d UTC\tlow water\t0\.\d\d m\t19:\d\d .*the day before$/);
  expect(lines[4]).toMatch(/^19:\d\d UTC\thigh water\t0\.\d\d m\t14:\d\d local mean time$/);
});

test('an unknown place is refused with the list of places', async () => {
  const { code, out, err } = await subhunt('tides', 'atlantis', '1862-03-08');
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/atlantis.*hampton-roads.*appomattox/);
});

test.each(['1862-02-29', '1862-13-01', '8.3.1862', '1862-3-8', '1862-03-08T12', ''])(
  'the date "%s" is refused',
  async (date) => {
    const { code, out, err } = await subhunt('tides', 'capes', date);
    expect([code, out]).toEqual([1, '']);
    expect(err).toContain('YYYY-MM-DD');
  },
);

test.each(['1864-02-29', '1970-01-01', '2031-12-31'])('%s has tides', async (date) => {
  expect((await json('tides', 'charleston', date)).length).toBeGreaterThanOrEqual(3);
});
