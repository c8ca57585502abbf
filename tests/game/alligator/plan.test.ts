import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { faultsOf } from '../../../src/game/alligator/plan/faults';
import { legsOf } from '../../../src/game/alligator/plan/legs';
import { suggestedPlan } from '../../../src/game/alligator/plan/newPlan';
import { omissionsOf } from '../../../src/game/alligator/plan/omissions';
import { openPlan, readPlan, writePlan } from '../../../src/game/alligator/plan/plan';
import { RAIDS } from '../../../src/game/alligator/raids/raids';
import { pack, unpack } from '../../../src/game/core/packed';
import { faultOf } from '../../support/faultOf';
import { north, pond, sailOn, START } from '../../support/pond';

function legsOn(options) {
  const { theatre, plan } = pond(options);
  return legsOf(theatre, plan);
}

describe('a leg', () => {
  test('across a current has the figures of its triangle', () => {
    const [leg] = legsOn({ route: [[north(300)]], current: { x: 0.3, y: 0 }, tide: [0.5] });
    // 0.82 m/s through the water and 0.3 across it: 21.5 degrees upstream, and 0.76 m/s made good.
    expect(leg.metres).toBeCloseTo(300);
    expect(leg.leastDepthMetres).toBeCloseTo(10.5);
    expect(leg.set).toBeCloseTo(90);
    expect(leg.driftKnots).toBeCloseTo(0.58, 2);
    expect(leg.course).toBeCloseTo(338.5, 0);
    expect(leg.groundKnots).toBeCloseTo(1.48, 2);
    expect(leg.arrivalSeconds).toBeCloseTo(394, -0.5);
  });

  test('is sailed within a tenth of its forecast, in time, air and fatigue', async () => {
    const options = {
      route: [
        [north(250), 'deep', 'hard'],
        [north(250, 250), 'deep'],
      ],
      current: { x: -0.25, y: 0.2 },
    };
    const last = legsOn(options)[1];
    const { order, until, state, boat } = await sailOn(options);
    order('helmsman');
    until('planDone');
    expect(Math.abs(state.seconds / last.arrivalSeconds - 1)).toBeLessThan(0.1);
    expect(Math.abs(boat.crew.carbonDioxide / last.crew.carbonDioxide - 1)).toBeLessThan(0.1);
    expect(Math.abs(boat.crew.fatigue / last.crew.fatigue - 1)).toBeLessThan(0.1);
  });

  const boom = { kind: 'boom', from: north(200, -50), to: north(200, 50) };
  const battery = { kind: 'battery', at: north(300, 600), heading: 0 };

  test.each([
    [[], {}],
    [['grounding'], { depthAt: ({ y }) => (Math.abs(y - 1800) < 30 ? 1 : 10) }],
    [[], { depthAt: () => 1, tide: [1] }],
    [['cannotDive'], { depthAt: () => 2.2, route: [[north(400), 'deep']] }],
    [['foulCurrent'], { current: { x: 0, y: 0.5 } }],
    [['badAir', 'fatigue'], { route: [[north(1600), 'deep', 'hard']] }],
    [['exposure'], { layout: { forces: [battery] } }],
    [[], { layout: { forces: [{ ...battery, secret: 'unreported' }] } }],
    [['obstruction'], { layout: { obstructions: [boom] } }],
    [[], { layout: { obstructions: [boom] }, route: [[north(400), 'deep']] }],
    [['mine'], { layout: { mines: [{ at: north(200, 10), belowDatumMetres: 1 }] } }],
  ])('warns of %j', (kinds, options) => {
    const [leg] = legsOn({ route: [[north(400)]], ...options });
    expect(leg.warnings.map(({ kind }) => kind).sort()).toEqual(kinds);
  });

  test('has finite figures for any route, even of no length or over land', () => {
    const point = fc.record({
      x: fc.constantFrom(0, 1990, 2000, 3999),
      y: fc.constantFrom(5, 2000, 2600),
    });
    const { theatre } = pond({ depthAt: ({ x }) => (x - 1500) / 100, current: { x: 1, y: 0 } });
    fc.assert(
      fc.property(fc.array(point, { maxLength: 4 }), (points) => {
        const { plan } = pond({ route: points.map((at) => [at, 'deep', 'hard']) });
        JSON.stringify(legsOf(theatre, plan), (_, value) => {
          expect(typeof value !== 'number' || Number.isFinite(value)).toBe(true);
          return value;
        });
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});

describe('what stops a plan', () => {
  const plan = { startMinutes: 600 };

  test.each([
    [[], {}],
    [['outsideMission'], { plan: { startMinutes: 0 } }],
    [['notInMission'], { plan: { ...plan, attack: 'manhole' } }],
    [['releaseBeyondTow'], { layout: { tow: { at: north(500), radiusMetres: 100 } } }],
    [['releaseAground'], { depthAt: () => 1 }],
    [['releaseInSight'], { layout: { forces: [{ kind: 'tower', at: north(900), heading: 0 }] } }],
    [['waypointOffChart'], { route: [[north(2500)]] }],
  ])('%j', (problems, options) => {
    const made = pond({ plan, ...options });
    expect(faultsOf(made.theatre, made.plan).map(({ problem }) => problem)).toEqual(problems);
  });

  test('a missed target, a missed mark and no way home are omissions', () => {
    const layout = {
      forces: [{ kind: 'hulk', at: north(500), heading: 90, isTarget: true }],
      marks: [{ at: north(200), radiusMetres: 30, isRequired: true }],
      home: { at: START, radiusMetres: 50 },
    };
    const of = (route, back) => {
      const made = pond({ layout, raid: { targetsNeeded: 1 }, route, back });
      return omissionsOf(made.theatre, made.plan);
    };
    expect(of([[north(300, 300)]], [])).toEqual({ targets: 1, marks: [0], isStranded: true });
    expect(of([[north(470)]], [[START]])).toEqual({ targets: 0, marks: [], isStranded: false });
  });
});

describe('a plan from outside', () => {
  const plan = { ...suggestedPlan(RAIDS.merrimack), team: 'Füchse <b>&' };
  const problemOf = (read) => faultOf(read)?.problem;

  test('survives a link, also one that a mail program has wrapped and ended with a full stop', () => {
    expect(openPlan(unpack(`${pack(plan).replace(/.{70}/g, '$&\r\n')}.`))).toEqual(plan);
  });

  test.each([
    ['wrongFormat', null],
    ['wrongFormat', { format: 'subhunt-save', version: 1 }],
    ['newerFormat', { ...plan, version: 2 }],
    ['unknownRaid', { ...plan, mission: 'covert-1' }],
    ['damaged', { ...plan, drive: 'sails' }],
    ['tooManyWaypoints', { ...plan, attackRoute: Array(501).fill(plan.attackRoute[0]) }],
  ])('is refused as %s', (problem, data) => {
    expect(problemOf(() => openPlan(data))).toBe(problem);
  });

  test('a file that is empty, cut or doubled is called no JSON', () => {
    const text = writePlan(plan);
    for (const spoilt of ['', text.slice(0, -9), text + text]) {
      expect(problemOf(() => readPlan(new TextEncoder().encode(spoilt)))).toBe('notJson');
    }
  });

  test('a link that is cut anywhere is called broken', () => {
    const link = pack(plan);
    for (let length = 0; length < link.length - 3; length += 7) {
      expect(problemOf(() => unpack(link.slice(0, length)))).toBe('brokenLink');
    }
  });

  test('a link that swells past 20 MB is refused for its size', () => {
    const bomb = Buffer.from(deflateSync(new Uint8Array(22e6).fill(32), { level: 1 })).toString(
      'base64url',
    );
    expect(problemOf(() => unpack(bomb))).toBe('tooLarge');
  });
});
