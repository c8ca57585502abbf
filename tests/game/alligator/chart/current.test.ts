import { describe, expect, test } from 'vitest';
import { median } from '../../../../scripts/charts/crossValidate';
import {
  localMidnight,
  secondsBetween,
} from '../../../../src/game/alligator/chart/almanac/calendar';
import { tabulateTides } from '../../../../src/game/alligator/chart/almanac/tides';
import { isOnChart } from '../../../../src/game/alligator/chart/chart';
import { currentAt, setAndDrift, streamAt } from '../../../../src/game/alligator/chart/current';
import { depthAt, isLand } from '../../../../src/game/alligator/chart/depth';
import { centreOf, sample } from '../../../../src/game/alligator/chart/grid';
import { PLACE_IDS, PLACES } from '../../../../src/game/alligator/chart/places';
import { turnBetween } from '../../../../src/game/core/maths';
import reference from '../../../fixtures/tides/xtide-current.json';
import { chartOf, spot } from '../charts';
import { distanceToShore, shorelines } from '../soundings';

const HOUR = 3600;

const MIDSTREAM = {
  'hampton-roads': { position: [36.994, -76.308], floodSet: 240 },
  'elizabeth-river': { position: [36.8206, -76.2903], floodSet: 170 },
  capes: { position: [36.96, -76.01], floodSet: 295 },
  charleston: { position: [32.756, -79.868], floodSet: 313 },
  'drewrys-bluff': { position: [37.4128, -77.3945], floodSet: 355 },
  appomattox: { position: [37.2667, -77.3717], floodSet: 200 },
};

const everyMinute = (from, to) =>
  Array.from({ length: (to - from) / 60 }, (_, index) => from + index * 60);
const timeOfMost = (times, valueAt) =>
  times.reduce((best, time) => (valueAt(time) > valueAt(best) ? time : best));

function waterPoints(chart, count) {
  const { values } = chart.elevation;
  const wet = [...values.keys()].filter((cell) => values[cell] < 0);
  return Array.from({ length: count }, (_, index) =>
    centreOf(chart.elevation, wet[Math.floor(((index + 0.5) / count) * wet.length)]),
  );
}

describe.each(PLACE_IDS)('the current at %s', (place) => {
  const chart = chartOf(place);
  const table = tabulateTides(place, '1862-06-25');
  const midstream = spot(chart, MIDSTREAM[place].position);
  const times = everyMinute(0, 13 * HOUR);
  const flood = timeOfMost(times, (time) => streamAt(chart, table, midstream, time));
  const ebb = timeOfMost(times, (time) => -streamAt(chart, table, midstream, time));
  const read = (point, time) => setAndDrift(currentAt(chart, table, point, time));

  test('floods up the channel, slackens, and ebbs down it', () => {
    const { floodSet } = MIDSTREAM[place];
    expect(Math.abs(turnBetween(floodSet, read(midstream, flood).set))).toBeLessThan(25);
    expect(Math.abs(turnBetween(floodSet + 180, read(midstream, ebb).set))).toBeLessThan(25);
    expect(Math.min(read(midstream, flood).knots, read(midstream, ebb).knots)).toBeGreaterThan(0.2);
    expect(Math.min(...times.map((time) => read(midstream, time).knots))).toBeLessThan(0.05);
  });

  test('ebbs against its flood everywhere, and never races', () => {
    const readings = waterPoints(chart, 2000).map((point) => {
      const delay = sample(chart.lag, point) - sample(chart.lag, midstream);
      return [read(point, flood + delay), read(point, ebb + delay)];
    });
    const turns = readings
      .filter(([flooding]) => flooding.knots > 0.1)
      .map(([flooding, ebbing]) => Math.abs(turnBetween(flooding.set, ebbing.set)));
    expect(Math.min(...turns)).toBeGreaterThan(150);
    expect(Math.max(...readings.flat().map(({ knots }) => knots))).toBeLessThan(4.5);
  });

  test('is nothing on the shoreline, at any tide', () => {
    const shore = shorelines(chart).flatMap(({ points }) => points);
    for (let time = 0; time < 13 * HOUR; time += HOUR) {
      expect(Math.max(...shore.map((point) => read(point, time).knots))).toBeLessThan(0.001);
    }
  });

  test('runs along the shore, not into it', () => {
    const near = 3 * chart.floodEast.cellMetres;
    const crossings = waterPoints(chart, 4000)
      .filter((point) => distanceToShore(chart, point) < near && read(point, ebb).knots > 0.1)
      .map((point) => {
        const { x, y } = currentAt(chart, table, point, ebb);
        const speed = Math.hypot(x, y);
        const ahead = { x: point.x + x / speed, y: point.y + y / speed };
        return Math.abs(distanceToShore(chart, ahead) - distanceToShore(chart, point));
      });
    expect(crossings.length).toBeGreaterThan(20);
    // The sine of 10 degrees.
    expect(median(crossings)).toBeLessThan(0.17);
  });

  test('carries no drifter ashore in a whole tide', () => {
    for (const drifter of waterPoints(chart, 60)) {
      for (let time = 0; time < 13 * HOUR && isOnChart(chart, drifter); time += 10) {
        const { x, y } = currentAt(chart, table, drifter, time);
        drifter.x += 10 * x;
        drifter.y += 10 * y;
      }
      expect(isOnChart(chart, drifter) && isLand(chart, drifter)).toBe(false);
    }
  });
});

describe('water is conserved', () => {
  /** Cubic metres a second northward over a parallel, at half tide. */
  function discharge(chart, layer, latitude, [west, east] = [chart.west, chart.east]) {
    const [from, to] = [spot(chart, [latitude, west]), spot(chart, [latitude, east])];
    let sum = 0;
    for (let { x } = from; x < to.x; x++) {
      const point = { x, y: from.y };
      sum -=
        sample(layer, point) *
        Math.max(0, depthAt(chart, point, PLACES[chart.place].meanLevelMetres));
    }
    return sum;
  }

  test.each([37.39, 37.4, 37.415, 37.43, 37.45])(
    'the whole James passes latitude %d',
    (latitude) => {
      const chart = chartOf('drewrys-bluff');
      expect(discharge(chart, chart.riverSouth, latitude) / -80).toBeCloseTo(1, 1);
    },
  );

  test('the flood loses between two sections what it takes to fill the river there', () => {
    const chart = chartOf('drewrys-bluff');
    const { values, cellMetres } = chart.elevation;
    const [south, north] = [37.39, 37.45].map((latitude) => spot(chart, [latitude, chart.west]).y);
    const wet = values.filter((metres, cell) => {
      const { y } = centreOf(chart.elevation, cell);
      return metres < chart.highWaterMetres && y > north && y < south;
    });
    // The main lunar tide there is 0.408 m high and takes 12.42 hours.
    const filling = (wet.length * cellMetres ** 2 * 0.408 * 2 * Math.PI) / (12.42 * HOUR);
    const lost =
      discharge(chart, chart.floodSouth, 37.39) - discharge(chart, chart.floodSouth, 37.45);
    expect(lost / filling).toBeCloseTo(1, 1);
  });
});

test('the river makes the ebb at Drewry’s Bluff longer than the flood', () => {
  const chart = chartOf('drewrys-bluff');
  const table = tabulateTides('drewrys-bluff', '1862-06-25');
  const point = spot(chart, MIDSTREAM['drewrys-bluff'].position);
  const times = everyMinute(0, 25 * HOUR);
  const ebbing = times.filter((time) => currentAt(chart, table, point, time).y > 0);
  expect(ebbing.length / times.length).toBeGreaterThan(0.55);
});

describe('off Fort Sumter, against XTide', () => {
  const chart = chartOf('charleston');
  const station = spot(chart, [32.756, -79.8703]);
  const misses = reference.events.map(([time, kind, knots]) => {
    const instant = new Date(time);
    const date = new Date(instant.getTime() - 8 * HOUR * 1000).toISOString().slice(0, 10);
    const table = tabulateTides('charleston', date);
    const seconds = secondsBetween(localMidnight('charleston', date), instant);
    const floodKnots = (at) => {
      const { set, knots: drift } = setAndDrift(currentAt(chart, table, station, at));
      return Math.abs(turnBetween(313, set)) < 90 ? drift : -drift;
    };
    const score = (at) =>
      knots === 0 ? -Math.abs(floodKnots(at)) : floodKnots(at) * Number(knots);
    const found = timeOfMost(everyMinute(seconds - 2 * HOUR, seconds + 2 * HOUR), score);
    return {
      isSlack: String(kind).startsWith('Slack'),
      minutes: Math.abs(found - seconds) / 60,
      share: Math.abs(floodKnots(found) / Number(knots) - 1),
    };
  });

  test('every slack comes within half an hour', () => {
    const slacks = misses.filter(({ isSlack }) => isSlack);
    expect(Math.max(...slacks.map(({ minutes }) => minutes))).toBeLessThanOrEqual(30);
  });

  test('floods and ebbs are within 35% in strength and half an hour in time, as medians', () => {
    const peaks = misses.filter(({ isSlack }) => !isSlack);
    expect(median(peaks.map(({ share }) => share))).toBeLessThan(0.35);
    expect(median(peaks.map(({ minutes }) => minutes))).toBeLessThanOrEqual(30);
  });
});
