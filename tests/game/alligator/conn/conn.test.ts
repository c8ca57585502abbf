import { describe, expect, test } from 'vitest';
import { sailOut } from '../../../../src/game/alligator/sailOut';
import { freezeVoyage } from '../../../../src/game/alligator/savedVoyage';
import { north, sailOn } from '../../../support/pond';
import { launch } from '../../../support/raids';
import { takeConn } from './takeConn';

/** Past the tow, on open water. */
async function castOff(options = {}, company = {}) {
  const { voyage } = await sailOn({ route: [[north(1800)]], ...options });
  const player = takeConn(voyage, company);
  player.conn.stations.endCut();
  const ticksIn = (seconds, held = []) => {
    const before = voyage.state.tick;
    player.wait(seconds, { held });
    return voyage.state.tick - before;
  };
  return { ...player, voyage, ticksIn };
}

describe('time compression', () => {
  test.each([1, 4, 16, 64])('at %i times, a second has that many of the voyage', async (times) => {
    const { press, ticksIn } = await castOff();
    press(`time${times}`);
    expect(Math.abs(ticksIn(1) - 10 * times)).toBeLessThanOrEqual(1);
  });

  test('it gives way to a hand on the rudder, and comes back', async () => {
    const { press, ticksIn } = await castOff();
    press('time64');
    expect(ticksIn(1, ['rudderLeft'])).toBeLessThanOrEqual(21);
    expect(ticksIn(1)).toBeGreaterThan(600);
  });

  test('it drops at once when she runs aground, and one press goes back up', async () => {
    const { conn, press, wait, said } = await castOff({ depthAt: ({ y }) => (y - 1880) / 20 });
    press('hard', 'time64');
    wait(20, { until: () => said.includes('event.aground') });
    expect([conn.readings.isAground, conn.compression]).toEqual([true, 1]);
    press('timeFaster');
    expect(conn.compression).toBe(64);
  });

  test('it drops where a captain who steers himself could send the diver out', async () => {
    const hulk = { kind: 'hulk', at: north(120), heading: 90, isTarget: true };
    const { conn, press, wait } = await castOff({
      raid: { targetsNeeded: 1 },
      layout: { forces: [hulk] },
    });
    press('steady', 'time64');
    wait(5, { until: () => conn.compression === 1 });
    expect(conn.advice.control).toBe('diver');
  });

  test('a slow machine runs fewer ticks, and its instruments still follow', async () => {
    let milliseconds = 0;
    const { conn, voyage, press, ticksIn } = await castOff({}, { now: () => (milliseconds += 5) });
    press('time64');
    expect(ticksIn(1)).toBe(120);
    expect(voyage.state.tick - conn.readings.tick).toBeLessThan(10);
  });

  test('the demo, with its cuts and changes of pace, ends as a voyage with no screen', async () => {
    const { conn, wait } = takeConn(await launch('training-diver'), { isDemo: true });
    const shown = new Set();
    const watch = () => {
      shown.add(conn.stations.current);
      return conn.isOver;
    };
    wait(180, { until: watch });
    expect(conn.result).toMatchObject(sailOut(await launch('training-diver'), { pilot: 'auto' }));
    expect([...shown]).toEqual(expect.arrayContaining(['tow', 'captain', 'diver', 'target']));
  });
});

describe('the helm', () => {
  test('no tap is lost between two ticks', async () => {
    const { voyage, press, wait } = await castOff();
    press('faster');
    press('faster', 'down', 'rudderRight');
    wait(0.1);
    expect(voyage.log.commands[0]).toMatchObject({
      rudder: 8,
      orders: ['easy', 'steady', 'awash'],
    });
  });

  test('a refusal names its cause', async () => {
    const { press, wait, said } = await castOff();
    press('fire', 'charge');
    wait(0.2);
    expect(said).toEqual(expect.arrayContaining(['refusal.nothingPlaced', 'refusal.diverIsIn']));
  });

  test('sealed men complain again and again, and not always in the same words', async () => {
    const { conn, press, wait, said } = await castOff();
    press('deep', 'steady');
    while (conn.readings.air !== 'foul') {
      press('time64');
      wait(1);
    }
    const complaints = said.filter((key) => key.startsWith('air.'));
    expect(complaints.length).toBeGreaterThan(4);
    expect(new Set(complaints).size).toBeGreaterThan(3);
    expect(conn.advice).toEqual({ control: 'shallow', hint: 'voyage:hint.air' });
  });
});

describe('the stations', () => {
  test('the tow takes ten seconds and none of the voyage, and an order cuts it short', async () => {
    const patient = takeConn((await sailOn()).voyage);
    patient.wait(9.9);
    expect([patient.conn.stations.current, patient.conn.voyage.state.tick]).toEqual(['tow', 0]);
    patient.wait(0.2);
    expect(patient.conn.stations.current).toBe('tower');
    const hasty = takeConn((await sailOn()).voyage);
    hasty.press('steady');
    hasty.wait(0.2);
    expect([hasty.conn.stations.current, hasty.conn.readings.stroke]).toEqual(['tower', 'steady']);
  });

  test('Change View goes round', async () => {
    const { conn, press } = await castOff();
    const round = Array.from({ length: 5 }, () => {
      press('changeView');
      return conn.stations.current;
    });
    expect(round).toEqual(['captain', 'chart', 'compass', 'outside', 'tower']);
  });

  test('the view goes out with the diver, also in a loaded save, and comes back', async () => {
    const { conn, press, wait } = takeConn(await launch('training-diver'));
    press('chart', 'diver');
    wait(6);
    expect(conn.stations.current).toBe('diver');
    const loaded = takeConn(await launch('training-diver', {}, freezeVoyage(conn.voyage)));
    expect(loaded.conn.stations.current).toBe('diver');
    press('diver');
    wait(2);
    expect(conn.stations.current).toBe('chart');
  });
});

describe('the coach', () => {
  test.each([
    ['training-diver', 'tow stroke rudder view dive helmsman sendDiver walk place haulIn fire'],
    ['training-manhole', 'tow helmsman look chart bearing placeFromManhole fire'],
  ])('whoever does as it says wins %s, within three minutes', async (mission, lessons) => {
    const { conn, hints, obey } = takeConn(await launch(mission));
    obey();
    expect(conn.result?.outcome).toBe('won');
    expect(conn.seconds).toBeLessThan(180);
    expect(hints.filter((hint) => hint !== 'time' && hint !== 'clearing').join(' ')).toBe(lessons);
  });

  test('with no WebGL it says so once, and the diver wins on the chart', async () => {
    const { conn, said, obey } = takeConn(await launch('training-diver'), {
      hasWorld: () => false,
    });
    expect(conn.stations.current).toBe('chart');
    obey();
    expect(conn.result?.outcome).toBe('won');
    expect(said.filter((key) => key === 'noWorld')).toHaveLength(1);
  });

  test('a real mission offers the helmsman and the clock once, and then keeps quiet', async () => {
    const { conn, hints, press, wait } = takeConn(await launch('merrimack'));
    for (const control of ['changeView', 'helmsman', 'timeFaster', 'timeSlower']) {
      wait(0.2);
      press(control);
    }
    expect(hints).toEqual(['tow', 'helmsman', 'time']);
    expect(conn.advice).toEqual({ control: 'timeFaster', hint: null });
  });
});
