import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIFFICULTY_IDS } from '../../../src/game/core/difficulty';
import { MISSIONS } from '../../../src/game/missions';
import { playOut } from '../../../src/game/subhunt/playOut';
import { Run } from '../../../src/game/subhunt/run';
import { isNavigable } from '../../../src/game/subhunt/sim/chart';
import { NO_COMMANDS, ORDERS } from '../../../src/game/subhunt/sim/commands';
import { findRoute } from '../../../src/game/subhunt/sim/lanes';
import { ticksIn } from '../../../src/game/subhunt/sim/time';
import { loadMission } from '../../../scripts/missionFiles';

describe.each(MISSIONS.map(({ id }) => id))('%s', async (mission) => {
  const loaded = await loadMission(mission);
  const start = (difficulty, seed = 1) => new Run({ ...loaded, mission, difficulty, seed });

  test.each([1, 2, 3])('the autopilot wins on easy with seed %i', (seed) => {
    expect(playOut(start('easy', seed), { pilot: 'auto' }).outcome).toBe('won');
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

  test('each difficulty has more ships than the last', () => {
    const [easy, medium, hard] = DIFFICULTY_IDS.map(
      (difficulty) => start(difficulty).state.ships.length,
    );
    expect([easy < medium, medium < hard]).toEqual([true, true]);
  });

  test('every ship and powerup can be reached', () => {
    const { waters, state } = start('hard');
    const cutOff = [...state.ships, ...state.powerups].filter(
      (each) => findRoute(waters, state.boat, each).metres === Infinity,
    );
    expect(cutOff).toEqual([]);
  });

  test('left alone for ten minutes, no ship runs aground and each that should sail is still sailing', () => {
    const run = start('hard');
    run.state.difficulty = 'easy';
    const sailed = new Map(
      run.state.ships.filter(({ duty }) => duty !== 'parked').map((ship) => [ship, 0]),
    );
    for (let tick = 0; tick < ticksIn(600); tick++) {
      run.advance(NO_COMMANDS);
      sailed.forEach((metres, ship) =>
        sailed.set(ship, tick < ticksIn(480) ? 0 : metres + ship.speed / 30),
      );
    }
    expect(run.state.tally.sunk).toBe(0);
    expect(Math.min(...sailed.values())).toBeGreaterThan(300);
  });

  test('the same seed gives the same hash, and another seed another', () => {
    const [first, again, other] = [5, 5, 6].map(
      (seed) => playOut(start('hard', seed), { pilot: 'auto', limitSeconds: 45 }).hash,
    );
    expect([again === first, other === first]).toEqual([true, false]);
  });

  test('no commands give a NaN, a negative resource or a boat on land', () => {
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
      { seed: 1997, numRuns: 6 },
    );
  });
});

test('on medium, the first mission gives time for a first shot unseen', async () => {
  const loaded = await loadMission('covert-1');
  for (let seed = 1; seed <= 8; seed++) {
    const run = new Run({ ...loaded, mission: 'covert-1', difficulty: 'medium', seed });
    playOut(run, { pilot: 'idle', limitSeconds: 10 });
    expect(run.state.tally.timesSpotted).toBe(0);
  }
});
