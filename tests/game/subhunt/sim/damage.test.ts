import { describe, expect, test } from 'vitest';
import { hurtHull } from '../../../../src/game/subhunt/sim/boat/damage';
import { scenario, SEEDS } from '../../../support/scenario';

const AHEAD = 'ship{ class=destroyer; location=(70,80); state=parked; }';

async function damaged(seconds, blocks = '') {
  const game = await scenario(blocks);
  Object.assign(game.state.damage.secondsToRepair, seconds);
  return game;
}

describe('causes', () => {
  test('a collision hurts the hull, and cracks the periscope and the scan', async () => {
    const game = await scenario(AHEAD);
    game.flank().until(() => game.events('boatHit').length > 0, 40);
    expect(game.events('boatHit')).toMatchObject([{ harm: 'collision' }]);
    expect(game.read()).toMatchObject({
      periscope: { glass: 'cracked' },
      scan: { glass: 'cracked', isWorking: true },
    });
  });

  test('a dived boat passes under a ship', async () => {
    const game = await scenario(AHEAD);
    expect(game.flank().order('dive').wait(45).events('boatHit')).toEqual([]);
  });

  test('the sea floor is warned of, and damages hull and propeller', async () => {
    const game = await scenario('', { boat: 'location=(50,140);' });
    game.order('diesel').until(() => game.events('boatHit').length > 0, 9, { planes: 1 });
    expect(game.warnings()).toContain('floorNear');
    expect(game.events('damaged')).toMatchObject([{ category: 'propeller', by: 'seaFloor' }]);
    expect(game.boat.depth).toBeLessThan(40);
  });

  test('only a badly hurt hull takes other systems with it', async () => {
    const victims = { light: new Set(), heavy: new Set() };
    for (const seed of SEEDS) {
      for (const [kind, seconds] of [
        ['light', 40],
        ['heavy', 90],
      ] as const) {
        const { run } = await scenario('', { seed });
        const sim = { waters: run.waters, state: run.state, events: [] };
        hurtHull(sim, 'shell', seconds);
        sim.events
          .filter(({ type }) => type === 'damaged')
          .forEach(({ category }) => victims[kind].add(category));
      }
    }
    expect(victims).toEqual({
      light: new Set(),
      heavy: new Set(['periscope', 'launcher', 'scan', 'sonar']),
    });
  });
});

describe('effects', () => {
  test('heavy damage blinds the periscope and the scan', async () => {
    expect(
      (await damaged({ periscope: 10, scan: 10 }, AHEAD)).read().periscope.sightings,
    ).toHaveLength(1);
    expect((await damaged({ periscope: 30, scan: 30 }, AHEAD)).read()).toMatchObject({
      periscope: { glass: 'dead', sightings: [] },
      scan: { isWorking: false, contacts: [] },
    });
  });

  test('any damage stops the launcher and the sonar', async () => {
    const game = await damaged({ launcher: 1, sonar: 1 }, AHEAD);
    expect(game.order('launch', 'sonarActive').refusals()).toEqual([
      'launcherDamaged',
      'sonarDamaged',
    ]);
    expect(game.read().sonar.contacts).toEqual([]);
  });

  test('30 seconds of propeller damage halve the speed', async () => {
    const game = await damaged({ propeller: 30 });
    expect(game.order('autoRepairOff').flank().wait(8).read().knots).toBeCloseTo(18, 0);
  });

  test('crush depth shrinks with hull damage, and the one-key dive stays above it', async () => {
    expect((await damaged({})).read().crushMetres).toBe(210);
    const game = await damaged({ hull: 112.5 });
    expect(game.read().crushMetres).toBe(52.5);
    expect(game.order('autoRepairOff', 'dive').wait(20).events('boatHit')).toEqual([]);
  });
});

describe('repair', () => {
  const left = (game) =>
    Object.entries<number>(game.read().damage.secondsToRepair)
      .filter(([, seconds]) => seconds > 0)
      .map(([name, seconds]) => `${name} ${Math.round(seconds)}`);

  test('goes on by itself, one thing at a time, the launcher first', async () => {
    const game = await damaged({ hull: 20, launcher: 5, sonar: 5 });
    expect(left(game.wait(3))).toEqual(['hull 20', 'launcher 2', 'sonar 5']);
    expect(left(game.wait(10))).toEqual(['hull 17']);
  });

  test('follows the player’s choice, stops when told, and then goes on by itself again', async () => {
    const game = await damaged({ launcher: 9, sonar: 5 });
    expect(left(game.order('repairPreviousDamaged', 'repair').wait(2))).toEqual([
      'launcher 9',
      'sonar 3',
    ]);
    expect(left(game.order('repair').wait(5))).toEqual(['launcher 9', 'sonar 3']);
    expect(left(game.order('repair').wait(5))).toEqual(['launcher 7']);
  });

  test('with automatic repair off, nothing is mended unasked', async () => {
    const game = await damaged({ hull: 9 });
    expect(left(game.order('autoRepairOff').wait(5))).toEqual(['hull 9']);
  });

  test('the selector steps through all seven, or through the damaged ones', async () => {
    const game = await damaged({ propeller: 50, sonar: 50 });
    const after = (order) => game.order(order).read().damage.selected;
    const orders = [
      'repairPrevious',
      'repairNext',
      'repairNext',
      'repairNextDamaged',
      'repairNextDamaged',
      'repairNextDamaged',
    ];
    expect(orders.map(after)).toEqual([
      'diesel',
      'hull',
      'periscope',
      'propeller',
      'sonar',
      'propeller',
    ]);
  });
});

test('an order to stop repairs does not outlast new damage, and the display follows the crew', async () => {
  const game = await damaged({ hull: 20 }, AHEAD);
  expect(game.order('repair').read().damage.repairing).toBeNull();
  game.flank().until(() => game.events('boatHit').length > 0, 40);
  expect(game.read().damage).toMatchObject({ repairing: 'periscope', selected: 'periscope' });
});

test('in god mode nothing hurts and nothing is used', async () => {
  const game = await scenario(AHEAD);
  game.order('godModeOn', 'supercharger', 'launch').flank().wait(30).order('dive').wait(20);
  expect([game.events('boatHit'), game.events('damaged')]).toEqual([[], []]);
  expect(game.read()).toMatchObject({
    fuel: 100,
    battery: 100,
    air: 100,
    launcher: { rounds: { dumb: 30 } },
  });
});
