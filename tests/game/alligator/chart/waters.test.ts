import { describe, expect, test } from 'vitest';
import { reachable } from '../../../../scripts/charts/raster';
import { depthAt, isLand, landHeightAt } from '../../../../src/game/alligator/chart/depth';
import { centreOf } from '../../../../src/game/alligator/chart/grid';
import { labelsOn } from '../../../../src/game/alligator/chart/labels';
import { landmarkOf, landmarksOn } from '../../../../src/game/alligator/chart/landmarks';
import { LANDMARKS } from '../../../../src/game/alligator/chart/landmarkTable';
import { outline } from '../../../../src/game/alligator/chart/outline';
import { PLACE_IDS } from '../../../../src/game/alligator/chart/places';
import { toPosition } from '../../../../src/game/alligator/chart/projection';
import { nearestShore } from '../../../../src/game/alligator/chart/shore';
import { shoreStandingAt } from '../../../../src/game/alligator/chart/traceShore';
import { METRES_PER_FOOT } from '../../../../src/game/alligator/chart/units';
import { isOnChart } from '../../../../src/game/alligator/chart/chart';
import { bearingTo, distanceBetween } from '../../../../src/game/core/geometry';
import { chartOf, spot } from '../charts';
import { distanceToShore, leastDepthAlong, shorelines } from '../soundings';

/** The most feet that can be carried from one spot to another at low water, on cells allowed. */
function controllingFeet(place, from, to, isAllowed = (_point) => true) {
  const chart = chartOf(place);
  const grid = chart.elevation;
  const cellOf = (position) => {
    const { x, y } = spot(chart, position);
    return Math.floor(y / grid.cellMetres) * grid.columns + Math.floor(x / grid.cellMetres);
  };
  let [carried, refused] = [0, 64];
  while (refused - carried > 0.2) {
    const feet = (carried + refused) / 2;
    const isOpen = (cell) =>
      -grid.values[cell] >= feet * METRES_PER_FOOT && isAllowed(centreOf(grid, cell));
    [carried, refused] = reachable(grid, [cellOf(from)], isOpen)[cellOf(to)]
      ? [feet, refused]
      : [carried, feet];
  }
  return carried;
}

describe.each(PLACE_IDS)('the chart of %s', (place) => {
  const chart = chartOf(place);

  test('has each landmark on its own side of the shore', () => {
    const landmarks = Object.keys(LANDMARKS)
      .map((id) => landmarkOf(chart, id))
      .filter((landmark) => isOnChart(chart, landmark));
    expect(landmarks.length).toBeGreaterThanOrEqual(2);
    for (const landmark of landmarks) {
      const margin = distanceToShore(chart, landmark) * (landmark.isOverWater ? 1 : -1);
      expect(margin, landmark.id).toBeGreaterThan(20);
      expect(margin, landmark.id).toBeLessThan(800);
    }
  });

  test('letters its towns on land and its shoals on the water', () => {
    for (const label of labelsOn(chart)) {
      expect(isOnChart(chart, label), label.id).toBe(true);
    }
    const misplaced = labelsOn(chart).filter(
      (label) => label.kind === (isLand(chart, label) ? 'shoal' : 'town'),
    );
    expect(misplaced).toEqual([]);
  });

  test('has a smooth shoreline at high water', () => {
    const lines = shorelines(chart).map(({ points }) => points);
    const depths = lines
      .flat()
      .map((point) => Math.abs(depthAt(chart, point, chart.highWaterMetres)));
    expect(Math.max(...depths)).toBeLessThan(0.001);
    const turns = lines.flatMap((line) =>
      line.slice(2).map((point, index) => {
        const turn = bearingTo(line[index + 1], point) - bearingTo(line[index], line[index + 1]);
        return Math.abs(((turn + 540) % 360) - 180);
      }),
    );
    expect(turns.filter((turn) => turn > 30).length / turns.length).toBeLessThan(0.05);
  });

  test('finds the nearest shore as a search of every point does', () => {
    const points = shorelines(chart).flatMap((line) => line.points);
    for (let trial = 0; trial < 40; trial++) {
      const from = { x: chart.width * ((trial * 0.618) % 1), y: (chart.height * trial) / 40 };
      const searched = Math.min(...points.map((point) => distanceBetween(from, point)));
      const found = distanceBetween(from, nearestShore(chart, from));
      expect(found).toBeLessThanOrEqual(searched + 1e-6);
      expect(found).toBeGreaterThan(searched - chart.elevation.cellMetres);
      expect(distanceToShore(chart, from) < 0).toBe(isLand(chart, from));
    }
  });

  test('outlines the reconstructed areas in closed rings', () => {
    for (const ring of outline(chart.reconstruction, 0)) {
      expect(ring.at(-1)).toEqual(ring[0]);
    }
  });

  test('turns positions into metres and back', () => {
    const corner = toPosition(chart, { x: chart.width, y: chart.height });
    expect(corner.latitude).toBeCloseTo(chart.south, 3);
    expect(corner.longitude).toBeCloseTo(chart.east, 3);
    expect(spot(chart, [chart.north, chart.west])).toEqual({ x: 0, y: 0 });
  });
});

test('a minute of latitude is a nautical mile, and one of longitude is shorter', () => {
  const chart = chartOf('hampton-roads');
  const { x, y } = spot(chart, [chart.north - 1 / 60, chart.west + 1 / 60]);
  expect(y / 1852).toBeCloseTo(1, 2);
  expect(x / 1852).toBeCloseTo(0.8, 2);
});

describe('the water connects', () => {
  test.each([
    ['Fort Monroe to Newport News', 'hampton-roads', [36.997, -76.305], [36.961, -76.429], 22],
    ['Fort Monroe to the Elizabeth', 'hampton-roads', [36.997, -76.305], [36.87, -76.33], 21],
    ['Craney Island to Gosport', 'elizabeth-river', [36.92, -76.339], [36.8206, -76.2903], 21],
    ['the sea to Lynnhaven Roads', 'capes', [36.9, -75.88], [36.955, -76.09], 26],
    ['Fort Sumter to the city', 'charleston', [32.756, -79.867], [32.779, -79.9205], 22],
    ['below Chaffin’s to Drewry’s', 'drewrys-bluff', [37.3935, -77.3845], [37.4234, -77.4203], 12],
    ['City Point to Point of Rocks', 'appomattox', [37.3185, -77.2698], [37.3162, -77.333], 12],
    ['Point of Rocks to the bridge', 'appomattox', [37.3162, -77.333], [37.2345, -77.4035], 4],
  ])('from %s', (_, place, from, to, feet) => {
    expect(controllingFeet(place, from, to)).toBeGreaterThanOrEqual(feet);
  });
});

describe('the depths of the time hold', () => {
  test('22 ft off Craney Island, and 8 over its flats', () => {
    expect(controllingFeet('elizabeth-river', [36.92, -76.339], [36.868, -76.329])).toBeCloseTo(
      22,
      0,
    );
    const chart = chartOf('elizabeth-river');
    const flats = leastDepthAlong(
      chart,
      spot(chart, [36.91, -76.38]),
      spot(chart, [36.908, -76.345]),
    );
    expect(flats.metres / METRES_PER_FOOT).toBeGreaterThan(8);
    expect(flats.metres / METRES_PER_FOOT).toBeLessThan(10);
  });

  test.each([
    ['Main Ship Channel', 13, () => true],
    ['Swash', 9, ({ latitude }) => latitude > 32.71],
    ['Lawford', 7, ({ latitude, longitude }) => longitude < -79.864 || latitude > 32.69],
  ])('the %s carries %d ft over Charleston bar', (name, feet, isAllowed) => {
    const chart = chartOf('charleston');
    const sea = name === 'Lawford' ? [32.657, -79.872] : [32.715, -79.79];
    const carried = controllingFeet('charleston', sea, [32.756, -79.867], (point) =>
      isAllowed(toPosition(chart, point)),
    );
    expect(carried).toBeCloseTo(feet, 0);
  });

  test('the upper Appomattox nowhere covers a hull 5 ft 6 in high at low water', () => {
    const chart = chartOf('appomattox');
    const { values, columns, cellMetres } = chart.elevation;
    const firstRow = Math.round(spot(chart, [37.3, -77.36]).y / cellMetres);
    const lastColumn = spot(chart, [37.3, -77.34]).x / cellMetres;
    const lowest = values
      .subarray(firstRow * columns)
      .reduce(
        (least, metres, cell) => (cell % columns < lastColumn ? Math.min(least, metres) : least),
        0,
      );
    expect(-lowest / METRES_PER_FOOT).toBeLessThan(5.5);
  });

  test('Fort Darling stands 80 to 100 ft above the James', () => {
    const chart = chartOf('drewrys-bluff');
    const feet = landHeightAt(chart, landmarkOf(chart, 'fortDarling')) / METRES_PER_FOOT;
    expect(feet).toBeGreaterThan(80);
    expect(feet).toBeLessThan(100);
  });
});

test.each([
  ['the Craney Island fill', 'hampton-roads', [36.91, -76.36]],
  ['the naval piers', 'hampton-roads', [36.932, -76.332]],
  ['the island of the Hampton Roads tunnel', 'hampton-roads', [36.984, -76.303]],
  ['an island of the bay tunnel', 'capes', [36.965, -76.111]],
])('%s is water, and marked as reconstructed', (_, place, position) => {
  const chart = chartOf(place);
  expect(isLand(chart, spot(chart, position))).toBe(false);
  expect(shoreStandingAt(chart, spot(chart, position))).toBe('reconstructed');
});

test('Cape Henry is surveyed shore, and the upper rivers are not', () => {
  const capes = chartOf('capes');
  const beach = nearestShore(capes, landmarkOf(capes, 'capeHenryLight'));
  expect(shoreStandingAt(capes, beach)).toBe('surveyed');
  for (const place of ['drewrys-bluff', 'appomattox'] as const) {
    expect(shorelines(chartOf(place)).every(({ standing }) => standing === 'reconstructed')).toBe(
      true,
    );
  }
});

test.each([
  ['hampton-roads', 'fortWool'],
  ['hampton-roads', 'craneyIslandBattery'],
  ['charleston', 'fortSumter'],
  ['charleston', 'castlePinckney'],
] as const)('on the chart of %s, %s has an island to itself', (place, id) => {
  const chart = chartOf(place);
  const { values, columns, cellMetres } = chart.elevation;
  const { x, y } = landmarkOf(chart, id);
  const start = Math.floor(y / cellMetres) * columns + Math.floor(x / cellMetres);
  const island = reachable(
    chart.elevation,
    [start],
    (cell) => values[cell] >= chart.highWaterMetres,
  );
  const hectares = (island.reduce((sum, cell) => sum + cell, 0) * cellMetres ** 2) / 10_000;
  expect(hectares).toBeGreaterThan(1);
  expect(hectares).toBeLessThan(40);
});

test('the two charts that overlap agree', () => {
  const [roads, river] = [chartOf('hampton-roads'), chartOf('elizabeth-river')];
  for (let longitude = -76.37; longitude < -76.33; longitude += 0.002) {
    const [one, other] = [roads, river].map((chart) =>
      depthAt(chart, spot(chart, [36.91, longitude])),
    );
    expect(Math.abs(one - other)).toBeLessThan(0.3);
  }
});

test('a landmark is on the chart only while it stood', () => {
  const idsOn = (place, date) => landmarksOn(chartOf(place), date).map(({ id }) => id);
  expect(idsOn('hampton-roads', '1862-03-17')).toContain('fortCalhoun');
  expect(idsOn('hampton-roads', '1862-03-17')).not.toContain('fortWool');
  expect(idsOn('hampton-roads', '1862-03-18')).toContain('fortWool');
  expect(idsOn('hampton-roads', '1862-03-18')).not.toContain('fortCalhoun');
  expect(idsOn('charleston', '1863-04-07')).not.toContain('morrisIslandLight');
});

test('a leg across an island has its least depth on the island', () => {
  const chart = chartOf('charleston');
  const { x, y } = landmarkOf(chart, 'fortSumter');
  const least = leastDepthAlong(chart, { x, y: y - 500 }, { x, y: y + 300 });
  expect(isLand(chart, least)).toBe(true);
  expect(leastDepthAlong(chart, { x, y }, { x, y }).metres).toBe(depthAt(chart, { x, y }));
});
