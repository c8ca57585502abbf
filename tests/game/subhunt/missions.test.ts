import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leaveAlone } from '../../../scripts/balance/leaveAlone';
import { loadMission } from '../../../scripts/missionFiles';
import { DIFFICULTY_IDS } from '../../../src/game/core/difficulty';
import { bearingTo, distanceBetween, pointAt } from '../../../src/game/core/geometry';
import { MISSIONS } from '../../../src/game/missions';
import { Autopilot } from '../../../src/game/subhunt/pilot/autopilot';
import { playOut } from '../../../src/game/subhunt/playOut';
import { Run } from '../../../src/game/subhunt/run';
import { THROTTLE_STOP } from '../../../src/game/subhunt/sim/boatSpec';
import { clearanceAt, isNavigable } from '../../../src/game/subhunt/sim/chart';
import { NO_COMMANDS, ORDERS } from '../../../src/game/subhunt/sim/commands';
import { SHIP_STATES } from '../../../src/game/subhunt/sim/kinds';
import { findRoute } from '../../../src/game/subhunt/sim/lanes';
import { VESSEL_CLASSES } from '../../../src/game/subhunt/sim/vessels';

describe.each(MISSIONS.map(({ id }) => id))('%s', async (mission) => {
  const loaded = await loadMission(mission);
  const start = (difficulty, seed = 1) => new Run({ ...loaded, mission, difficulty, seed });

  test.each([1, 2])('the autopilot wins on easy with seed %i, in 2 to 12 minutes', (seed) => {
    const { outcome, seconds } = playOut(start('easy', seed), { pilot: 'auto' });
    expect([outcome, seconds >= 120, seconds <= 720]).toEqual(['won', true, true]);
  });

  test('the autopilot wins on medium with one of three seeds', () => {
    const wins = (seed) => playOut(start('medium', seed), { pilot: 'auto' }).outcome === 'won';
    expect([1, 2, 3].some(wins)).toBe(true);
  });

  test('the idle pilot does not win', () => {
    expect(playOut(start('medium'), { pilot: 'idle' }).outcome).not.toBe('won');
  });

  test('a ship is in view at the start, and the autopilot sinks one within a minute', () => {
    const run = start('easy');
    expect(
      run
        .read()
        .periscope.sightings.filter(({ kind }) => kind !== 'lighthouse' && kind !== 'pillbox'),
    ).not.toEqual([]);
    playOut(run, { pilot: 'auto', limitSeconds: 60 });
    expect(run.state.tally.sunk).toBeGreaterThan(0);
  });

  test('each difficulty has more ships than the last, and medium leaves a type out', () => {
    const [easy, medium, hard] = DIFFICULTY_IDS.map((difficulty) =>
      start(difficulty).state.ships.map(({ vessel }) => vessel),
    );
    expect([easy.length < medium.length, medium.length < hard.length]).toEqual([true, true]);
    expect(hard.filter((vessel) => !medium.includes(vessel))).not.toEqual([]);
  });

  test('its title and briefing are its own keys', () => {
    expect(loaded.level).toMatchObject({
      title: { key: `${mission}.title` },
      briefing: { key: `${mission}.briefing` },
    });
  });

  test('every ship and powerup can be reached', () => {
    const { waters, state } = start('hard');
    const cutOff = [...state.ships, ...state.powerups].filter(
      (each) => findRoute(waters, state.boat, each).metres === Infinity,
    );
    expect(cutOff).toEqual([]);
  });

  test('left alone for twenty minutes, no ship runs aground or gets stuck', () => {
    expect(leaveAlone(loaded, 1)).toEqual([]);
  });

  test('the same seed gives the same hash, and another seed another', () => {
    const [first, again, other] = [5, 5, 6].map(
      (seed) => playOut(start('hard', seed), { pilot: 'auto', limitSeconds: 45 }).hash,
    );
    expect([again === first, other === first]).toEqual([true, false]);
  });

  test('random commands give no NaN, no negative resource and no boat on land', () => {
    const axis = fc.constantFrom(-16, 0, 0, 5, 16);
    const moves = fc.array(
      fc.record({
        rudder: axis,
        planes: axis,
        periscope: axis,
        orders: fc.array(fc.constantFrom(...ORDERS, 'faster', 'launch'), { maxLength: 3 }),
      }),
      { minLength: 120, maxLength: 120 },
    );
    fc.assert(
      fc.property(moves, (script) => {
        const run = start('hard');
        for (const commands of script) {
          for (let tick = 0; tick < 45; tick++) {
            run.advance(tick === 0 ? commands : { ...commands, orders: [] });
          }
          const { boat, launcher } = run.state;
          const strange: string[] = [];
          JSON.stringify([run.state, run.read()], (key, value) =>
            typeof value === 'number' && !Number.isFinite(value) ? strange.push(key) : value,
          );
          expect(strange).toEqual([]);
          expect(
            Math.min(boat.fuel, boat.battery, boat.air, ...Object.values(launcher.rounds)),
          ).toBeGreaterThanOrEqual(0);
          expect(isNavigable(run.waters.chart, boat)).toBe(true);
        }
      }),
      { seed: 1997, numRuns: 2 },
    );
  });
});

/** Lies close under the lighthouse rock in plain sight, and dives as the first mission's speedboat comes to ram. */
function lureAground(loaded) {
  for (let seed = 1; seed <= 20; seed++) {
    const run = new Run({ ...loaded, mission: 'lure', difficulty: 'medium', seed });
    const { boat, ships } = run.state;
    const [speedboat] = ships;
    boat.throttle = THROTTLE_STOP;
    Object.assign(boat, { x: 2480, y: 1920 });
    while (clearanceAt(run.waters.chart, boat) < 2) {
      Object.assign(boat, pointAt(boat, bearingTo(boat, speedboat), 5));
    }
    run.advance({ ...NO_COMMANDS, orders: ['sonarActive'] });
    while (!run.state.ending && run.state.tick < 3000 && speedboat.state !== 'aground') {
      const isClose = distanceBetween(boat, speedboat) < 90 && !boat.depthOrder;
      run.advance({ ...NO_COMMANDS, orders: isClose ? ['dive'] : [] });
    }
    if (speedboat.state === 'aground') {
      return [speedboat.state];
    }
  }
  return [];
}

describe('the campaign', async () => {
  const levels = await Promise.all(MISSIONS.map(({ id }) => loadMission(id)));

  test('has every vessel, and gives each mission its own light and weather', () => {
    const vessels = levels.flatMap(({ level }) => level.ships.map(({ vessel }) => vessel));
    expect(new Set(vessels)).toEqual(new Set(VESSEL_CLASSES));
    expect(new Set(levels.map(({ level }) => `${level.light} ${level.weather}`)).size).toBe(12);
  });

  test('reaches all 17 states in play', () => {
    const reached = new Set(lureAground(levels[0]));
    for (let round = 0; round < 36 && reached.size < SHIP_STATES.length; round++) {
      const loaded = levels[round % levels.length];
      const run = new Run({ ...loaded, mission: 'any', difficulty: 'hard', seed: round });
      const pilot = new Autopilot(loaded.level.scanChart);
      while (!run.state.ending && run.state.tick < 9000) {
        const { ships } = run.state;
        run.advance(pilot.command(() => run.read()));
        ships.forEach(({ state }) => reached.add(state));
      }
    }
    expect([reached, reached.size]).toEqual([new Set(SHIP_STATES), 17]);
  }, 120_000);
});

test('on medium, the first mission gives time for a first shot unseen', async () => {
  const loaded = await loadMission('covert-1');
  for (let seed = 1; seed <= 8; seed++) {
    const run = new Run({ ...loaded, mission: 'covert-1', difficulty: 'medium', seed });
    playOut(run, { pilot: 'idle', limitSeconds: 10 });
    expect(run.state.tally.timesSpotted).toBe(0);
  }
});
