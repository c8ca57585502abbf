import { expect, test } from 'vitest';
import { resultOf } from '../../../../src/game/alligator/result';
import { ticksIn, MAX_VOYAGE_SECONDS } from '../../../../src/game/alligator/sim/time';
import { labelsOf } from '../../../../src/game/alligator/view/stations/labels';
import { wordsOf } from '../../../../src/game/alligator/words';
import { createI18n } from '../../../../src/locales/i18n';
import { north, sailOn } from '../../../support/pond';
import { takeConn } from './takeConn';

const words = wordsOf(createI18n('en'));

async function castOff(options) {
  const { voyage, boat, state } = await sailOn(options);
  const player = takeConn(voyage);
  const { conn } = player;
  player.press('changeView');
  const alarms = () =>
    labelsOf({ conn, words, readings: conn.readings })
      .filter(({ isUrgent }) => isUrgent)
      .map((label) => label.words);
  return { ...player, voyage, boat, state, alarms };
}

test('a guard boat is pointed out as she attacks, and counts down as she boards', async () => {
  const guard = { kind: 'guard', radiusMetres: 100 };
  const { conn, boat, wait, press, alarms } = await castOff({
    layout: { forces: [{ kind: 'rowboat', at: north(60), heading: 180, duty: guard }] },
  });
  expect(alarms()).toEqual([]);
  wait(60, { until: () => conn.readings.isSeen });
  wait(1);
  expect(alarms()).toEqual([expect.stringMatching(/^Guard rowboat attacks, \d+ yd$/)]);
  wait(90, { until: () => boat.boardedSeconds >= 5 });
  expect(alarms()).toEqual(['Guard rowboat boards in 40 s']);
  expect(conn.advice).toEqual({ control: 'deep', hint: 'voyage:hint.boarders' });
  press('wanted', 'time16');
  wait(4);
  expect(conn.result).toBeNull();
});

test('a diver is told to walk from under a net, and the view stays with him if he does not', async () => {
  const { conn, boat, state, wait, press, alarms } = await castOff({ depthAt: () => 6 });
  press('diver');
  wait(60, { until: () => boat.diver });
  state.nets.push({ x: boat.diver.x, y: boat.diver.y, elevation: 0 });
  wait(1);
  expect(alarms()).toEqual(['Chain net!']);
  expect(conn.advice).toEqual({ control: 'up', hint: 'voyage:hint.net' });
  wait(20, { until: () => !boat.diver });
  wait(3);
  expect(conn.stations.current).toBe('diver');
  wait(2);
  expect(conn.stations.current).toBe('tower');
});

test('a mine is pointed out through the murk, and its blast is watched from the surface', async () => {
  const { conn, wait, press, alarms } = await castOff({
    layout: { mines: [{ at: north(70), belowDatumMetres: 2 }] },
    route: [[north(200), 'shallow']],
  });
  press('helmsman', 'time16');
  wait(120, { until: () => alarms().length > 0 });
  expect(alarms()).toEqual(['Mine!']);
  wait(60, { until: () => conn.readings.damage > 0 });
  expect(conn.stations.current).toBe('target');
  wait(4);
  expect(conn.stations.current).toBe('outside');
});

test('a plan that leaves out a required mark is told so when it has been sailed', async () => {
  const mark = { id: 'buoy', at: north(900), radiusMetres: 50, isRequired: true };
  const { voyage, state, said, wait, press } = await castOff({
    layout: { marks: [mark] },
    route: [[north(60)]],
  });
  press('helmsman', 'time16');
  wait(20, { until: () => said.includes('event.planDone') });
  expect(said).toContain('event.markMissed');
  state.tick = ticksIn(MAX_VOYAGE_SECONDS);
  wait(0.2);
  expect(resultOf(voyage)).toMatchObject({ cause: 'stranded', marksMissed: ['buoy'] });
});
