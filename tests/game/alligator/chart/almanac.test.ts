import { describe, expect, test } from 'vitest';
import { tabulateSky } from '../../../../src/game/alligator/chart/almanac/sky';
import { tabulateTides } from '../../../../src/game/alligator/chart/almanac/tides';
import { formatTimeOfDay, TABLE_SECONDS } from '../../../../src/game/alligator/chart/clock';
import { moonAt, sunAt } from '../../../../src/game/alligator/chart/sky';
import { isRising, tideAt } from '../../../../src/game/alligator/chart/tide';

const at = (hours, minutes = 0) => hours * 3600 + minutes * 60;

describe('a tide table', () => {
  const table = tabulateTides('hampton-roads', '1862-03-08');

  test.each([
    ['hampton-roads', '1862-03-08', 'high', at(14, 11)],
    ['hampton-roads', '1862-03-08', 'low', at(24 + 9, 23)],
    ['charleston', '1863-04-07', 'high', at(9, 33)],
    ['charleston', '1863-04-07', 'low', at(15, 45)],
  ] as const)('of %s on %s has XTide’s %s water in local mean time', (place, date, kind, time) => {
    const misses = tabulateTides(place, date)
      .events.filter((event) => event.kind === kind)
      .map(({ seconds }) => Math.abs(seconds - time));
    expect(Math.min(...misses)).toBeLessThan(at(0, 15));
  });

  test('has a curve that turns at its high and low waters', () => {
    expect(table.events.length).toBeGreaterThanOrEqual(5);
    for (const { seconds, kind, metres } of table.events) {
      expect(tideAt(table, seconds)).toBeCloseTo(metres, 2);
      expect(isRising(table, seconds - 60)).toBe(kind === 'high');
      expect(isRising(table, seconds + 60)).toBe(kind === 'low');
    }
  });

  test('holds its ends beyond them', () => {
    expect(tideAt(table, -5000)).toBe(tideAt(table, 0));
    expect(tideAt(table, TABLE_SECONDS * 2)).toBe(tideAt(table, TABLE_SECONDS));
  });

  test('survives being saved', () => {
    expect(JSON.parse(JSON.stringify(table))).toEqual(table);
  });

  test('is refused for a date that never was', () => {
    expect(() => tabulateTides('capes', '1862-02-30')).toThrow(RangeError);
  });
});

describe('a sky table', () => {
  const sky = tabulateSky('hampton-roads', '1862-03-08');

  test('has the sun in the south 11 minutes after mean noon in early March', () => {
    const { altitude, azimuth } = sunAt(sky, at(12, 11));
    expect(azimuth).toBeCloseTo(180, 0);
    // 90 degrees, less the latitude, less 4.8 degrees of southern declination.
    expect(altitude).toBeCloseTo(48.3, 0);
  });

  test('takes the sun through north at midnight the short way', () => {
    for (let minutes = 0; minutes < 25; minutes++) {
      expect(Math.abs(sunAt(sky, at(24, minutes)).azimuth - 180)).toBeGreaterThan(170);
    }
  });

  test('has a full moon for the lunar eclipse of 12 June 1862', () => {
    const moon = moonAt(tabulateSky('appomattox', '1862-06-12'), at(1));
    expect(moon.phase).toBeCloseTo(0.5, 1);
    expect(moon.lit).toBeGreaterThan(0.99);
    expect(moon.altitude).toBeGreaterThan(20);
  });

  test('lists each rising and setting once, with the body on the horizon', () => {
    const kinds = sky.events.map(({ kind }) => kind);
    expect(kinds.filter((kind) => !kind.startsWith('moon')).join()).toBe(
      'dawn,sunrise,sunset,dusk,dawn,sunrise',
    );
    expect(kinds.filter((kind) => kind.startsWith('moon')).join()).toMatch(
      /^moonset,moonrise,moonset/,
    );
    for (const { kind, seconds } of sky.events.filter((event) => /rise|set/.test(event.kind))) {
      const body = kind.startsWith('sun') ? sunAt(sky, seconds) : moonAt(sky, seconds);
      expect(Math.abs(body.altitude)).toBeLessThan(1);
    }
  });

  test('survives being saved', () => {
    expect(JSON.parse(JSON.stringify(sky))).toEqual(sky);
  });
});

test('the clock rounds to the minute and wraps at midnight', () => {
  expect([at(14, 11) + 29, at(24) - 10, at(25, 5), -at(1)].map(formatTimeOfDay)).toEqual([
    '14:11',
    '00:00',
    '01:05',
    '23:00',
  ]);
});
