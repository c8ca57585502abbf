import { describe, expect, test } from 'vitest';
import { scenario, SEEDS } from '../../../support/scenario';

const near = (kind) => `powerup{ class=${kind}; location=(55,80); }`;
const sailOver = (game) =>
  game.order('faster', 'faster').until(() => game.state.powerups.length === 0, 15);
const STRING = 'minestring{ location=(70,70) to (70,90); }';

describe('powerups', () => {
  test.each(['fuel', 'battery', 'air'])('%s gives 40 percent', async (resource) => {
    const game = await scenario(near(resource), {
      boat: 'location=(50,80); vector=east; fuel=20; battery=20; air=20;',
    });
    game.order('faster', 'faster');
    let before = 0;
    const isTaken = () => game.state.powerups.length === 0;
    game.until(() => {
      before = isTaken() ? before : game.boat[resource];
      return isTaken();
    }, 15);
    expect(game.boat[resource] - before).toBeCloseTo(40, 0);
  });

  test('spare parts shorten the selected repair, or else the next one', async () => {
    const game = await scenario(near('repair'));
    game.order('autoRepairOff');
    Object.assign(game.state.damage.secondsToRepair, { scan: 20, sonar: 20 });
    expect(sailOver(game).read().damage.secondsToRepair).toMatchObject({ scan: 0, sonar: 20 });
  });

  test('a mystery is any of the others, or a mine', async () => {
    const found = new Set();
    for (const seed of SEEDS) {
      const game = sailOver(await scenario(near('mystery'), { seed }));
      found.add(game.events('pickedUp')[0]?.powerup ?? game.events('boatHit')[0].harm);
    }
    expect(found).toEqual(new Set(['fuel', 'battery', 'air', 'repair', 'mine']));
  });

  test('every wreck leaves more ammunition than it took, and most leave a powerup too', async () => {
    let bonuses = 0;
    for (const seed of SEEDS) {
      const game = await scenario('ship{ class=speedboat; location=(60,80); state=parked; }', {
        seed,
      });
      bonuses += game.order('launch').wait(12).state.powerups.length - 1;
      expect(game.flank().wait(15).read().launcher.rounds.dumb).toBe(17);
    }
    expect(bonuses).toSatisfy((count) => count > SEEDS.length / 2 && count < SEEDS.length);
  });
});

describe('mines', () => {
  test('a string cannot be slipped through, and is called first', async () => {
    for (const metres of [0, 10, 20, 30]) {
      const game = await scenario(STRING);
      game.boat.y += metres;
      game.flank().wait(30);
      expect(game.warnings()[0]).toBe('mineAhead');
      expect(game.events('boatHit')[0].harm).toBe('mine');
    }
  });

  test('a dived boat passes under', async () => {
    const game = await scenario(STRING);
    expect(game.flank().order('dive').wait(45).events('blast')).toEqual([]);
  });

  test('a time fuse goes off by itself, and hurts only a boat that is near', async () => {
    const game = await scenario(
      'mine{ location=(60,80); fuse=5; } mine{ location=(52,80); fuse=10; }',
    );
    expect(game.wait(4).state.mines).toHaveLength(2);
    expect(game.wait(2).events('blast')).toHaveLength(1);
    expect(game.events('boatHit')).toEqual([]);
    expect(game.wait(5).events('boatHit')).toMatchObject([{ harm: 'mine' }]);
  });

  test('a torpedo clears one', async () => {
    const game = await scenario('mine{ location=(65,80); }');
    expect(game.order('launch').wait(6).state.mines).toEqual([]);
  });
});
