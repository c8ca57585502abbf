import { describe, expect, test } from 'vitest';
import { depthAt, isLand } from '../../../src/game/alligator/chart/depth';
import { landmarksOn } from '../../../src/game/alligator/chart/landmarks';
import { sunAt } from '../../../src/game/alligator/chart/sky';
import { OVERALL_HEIGHT_METRES, CLEARANCE_METRES } from '../../../src/game/alligator/model/boat';
import { FORCES } from '../../../src/game/alligator/model/forces';
import { OBSTRUCTIONS } from '../../../src/game/alligator/model/obstructions';
import { faultsOf } from '../../../src/game/alligator/plan/faults';
import { legsOf } from '../../../src/game/alligator/plan/legs';
import { openingPlan } from '../../../src/game/alligator/plan/newPlan';
import { omissionsOf } from '../../../src/game/alligator/plan/omissions';
import type { Scheme } from '../../../src/game/alligator/plan/plan';
import { gapToTarget, targetsOf } from '../../../src/game/alligator/plan/route';
import { RAIDS } from '../../../src/game/alligator/raids/raids';
import { sectionsOf, shortfallOf } from '../../../src/game/alligator/raids/sections';
import { isWithin, type Theatre, trackOf } from '../../../src/game/alligator/raids/theatre';
import { distanceBetween, pointAt } from '../../../src/game/core/geometry';
import { RAID_IDS } from '../../../src/game/missions';
import { theatreOf } from '../../support/raids';
import { leastDepthAlong } from './soundings';

const FARTHEST_TOW_METRES = 1.5 * 1852;

function lowWaterOf({ tides }: Theatre) {
  return Math.min(...tides.events.map(({ metres }) => metres));
}

function minutesOf(theatre: Theatre, scheme: Scheme) {
  const legs = legsOf(theatre, scheme);
  return legs[legs.length - 1].leavingSeconds / 60 - scheme.startMinutes;
}

function dangersOf(theatre: Theatre, scheme: Scheme) {
  return legsOf(theatre, scheme)
    .flatMap(({ warnings }) => warnings)
    .filter(({ level }) => level === 'danger')
    .map(({ kind }) => kind);
}

describe.each(RAID_IDS)('%s', (id) => {
  const raid = RAIDS[id];

  test('is filed under its own id, in 1862 or 1863, with snow only in winter', () => {
    const month = Number(raid.date.slice(5, 7));
    expect(raid.id).toBe(id);
    expect(raid.date).toMatch(/^186[23]-/);
    expect(raid.choices.weather.snow[1] === 0 || month === 12 || month <= 3).toBe(true);
  });

  test('has its batteries, towers and watchmen on land', async () => {
    const { chart, forces } = await theatreOf(id);
    expect(forces.filter(({ kind, at }) => !FORCES[kind].hull && !isLand(chart, at))).toEqual([]);
  });

  test('has its ships afloat at low water, from bow to stern and all along their routes', async () => {
    const theatre = await theatreOf(id);
    const aground = theatre.forces.filter((force) => {
      const { hull } = FORCES[force.kind];
      if (!hull) {
        return false;
      }
      const ends = [-0.5, 0.5].map((share) =>
        pointAt(force.at, force.heading, share * hull.length),
      );
      const line = [...ends, ...trackOf(force)];
      const depths = line
        .slice(1)
        .map((to, leg) => leastDepthAlong(theatre.chart, line[leg], to).metres);
      return Math.min(...depths) + lowWaterOf(theatre) < hull.draught;
    });
    expect(aground).toEqual([]);
  });

  test('has its mines clear of the bed, and its obstructions in the water', async () => {
    const { chart, mines, obstructions } = await theatreOf(id);
    expect(
      mines.filter(({ at, belowDatumMetres }) => depthAt(chart, at) <= belowDatumMetres),
    ).toEqual([]);
    for (const { kind, from, to } of obstructions) {
      const endsOnLand = [from, to].filter((end) => isLand(chart, end)).length;
      expect({ kind, endsOnLand }).toEqual({ kind, endsOnLand: { bridge: 2, pier: 1 }[kind] ?? 0 });
    }
  });

  test('has a battery in each enemy fort near the voyage', async () => {
    const { chart, forces, tow } = await theatreOf(id);
    const unmanned = landmarksOn(chart, raid.date)
      .filter((work) => work.side === raid.enemy && work.side !== raid.side)
      .filter((work) => distanceBetween(work, tow.at) < 2 * 1852)
      .filter(
        (work) =>
          !forces.some(({ kind, at }) => kind === 'battery' && distanceBetween(at, work) < 250),
      );
    expect(unmanned.map((work) => work.id)).toEqual([]);
  });

  test('hides unreported dangers only where the chart says that it is unsurveyed', async () => {
    const { forces, mines, obstructions, zones } = await theatreOf(id);
    const things = [...forces, ...mines, ...obstructions.map((one) => ({ ...one, at: one.from }))];
    const unfair = things
      .filter(({ secret }) => secret === 'unreported')
      .filter(({ at }) => !zones.some((zone) => zone.kind === 'unsurveyed' && isWithin(zone, at)));
    expect(unfair).toEqual([]);
  });

  test('tows her to within a mile and a half of every goal', async () => {
    const theatre = await theatreOf(id);
    const { tow, marks } = theatre;
    const gaps = [
      ...targetsOf(theatre).map((target) => gapToTarget(theatre, target, tow.at)),
      ...marks.map(({ at }) => distanceBetween(at, tow.at)),
    ];
    expect(gaps.length).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(FARTHEST_TOW_METRES);
  });

  test('suggests complete plans with no danger, of two hours at most', async () => {
    const theatre = await theatreOf(id);
    expect(omissionsOf(theatre, raid.suggested)).toEqual({
      targets: 0,
      marks: [],
      isStranded: false,
    });
    for (const scheme of [raid.suggested, ...(raid.squadron ?? [])]) {
      expect(faultsOf(theatre, scheme)).toEqual([]);
      expect(dangersOf(theatre, scheme)).toEqual([]);
      expect(minutesOf(theatre, scheme)).toBeLessThanOrEqual(120);
    }
  });
});

test.each(['training-diver', 'training-manhole'] as const)(
  '%s is short, by day and unwatched',
  async (id) => {
    const theatre = await theatreOf(id);
    const { suggested, forces } = theatre.raid;
    expect(minutesOf(theatre, suggested)).toBeGreaterThanOrEqual(10);
    expect(minutesOf(theatre, suggested)).toBeLessThanOrEqual(20);
    expect(sunAt(theatre.sky, suggested.startMinutes * 60).altitude).toBeGreaterThan(20);
    expect(forces.map(({ kind }) => kind)).toEqual(['hulk']);
  },
);

test('every kind of force and obstruction is met somewhere', () => {
  const things = Object.values(RAIDS).flatMap(({ forces, obstructions }) => [
    ...forces,
    ...obstructions,
  ]);
  const kinds = new Set(things.map(({ kind }) => kind));
  expect(kinds).toEqual(new Set([...Object.keys(FORCES), ...Object.keys(OBSTRUCTIONS)]));
});

test('every mission with enemies has more of them on hard', () => {
  const unchanged = Object.values(RAIDS)
    .filter(({ forces }) => forces.every(({ secret }) => secret !== 'hardOnly'))
    .map(({ id }) => id);
  expect(unchanged).toEqual(['training-diver', 'training-manhole']);
});

test.each([
  ['training-diver', false],
  ['training-manhole', true],
  ['merrimack', false],
  ['gosport', false],
  ['charleston', true],
  ['british-blockade', true],
  ['union-blockade', false],
  ['fleet', true],
] as const)('in %s, a charge on the bed falls short: %s', async (id, fallsShort) => {
  const sections = sectionsOf(await theatreOf(id));
  expect(new Set(sections.map((section) => shortfallOf(section) > 0))).toEqual(
    new Set([fallsShort]),
  );
});

test('the Appomattox cannot hide her even at high water', async () => {
  const theatre = await theatreOf('appomattox');
  const depths = legsOf(theatre, theatre.raid.suggested).map((leg) => leg.leastDepthMetres);
  expect(Math.max(...depths)).toBeLessThan(OVERALL_HEIGHT_METRES + CLEARANCE_METRES);
});

test.each([
  ['hampton-roads', 25, 'foulCurrent'],
  ['appomattox', 22, 'exposure'],
  ['union-blockade', 27.5, 'grounding'],
  ['fleet', 8.5, 'late'],
] as const)('the route suggested for %s, begun at hour %d, meets %s', async (id, hour, danger) => {
  const theatre = await theatreOf(id);
  expect(dangersOf(theatre, { ...theatre.raid.suggested, startMinutes: hour * 60 })).toContain(
    danger,
  );
});

test('sealed all the way, the crew cannot raid Gosport', async () => {
  const theatre = await theatreOf('gosport');
  const sealed = structuredClone(theatre.raid.suggested);
  for (const waypoint of [...sealed.attackRoute, ...sealed.returnRoute]) {
    waypoint.depth = 'deep';
  }
  expect(dangersOf(theatre, sealed)).toContain('badAir');
});

test.each(RAID_IDS)(
  '%s opens at an hour that allows a release, and only a training gives its hour away',
  async (id) => {
    const theatre = await theatreOf(id);
    const plan = openingPlan(theatre);
    expect(faultsOf(theatre, plan)).toEqual([]);
    expect(plan.startMinutes === RAIDS[id].suggested.startMinutes).toBe(
      RAIDS[id].history === 'training',
    );
  },
);
