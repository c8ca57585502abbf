import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { hitChance } from '../../../../src/game/subhunt/sim/guns';
import { noticeRange } from '../../../../src/game/subhunt/sim/ships/detection';
import { scenario, SEEDS } from '../../../support/scenario';

const ship = (vessel, place = '(72,80)') =>
  `ship{ class=${vessel}; location=${place}; vector=west; state=parked; }`;
const fight = (blocks, options = {}) => scenario(blocks, { difficulty: 'medium', ...options });
const harms = (game) => new Set(game.events('boatHit').map(({ harm }) => harm));

/** Keeps the hull sound, to watch a whole attack. */
function endure(game, seconds, look = () => {}) {
  for (let second = 0; second < seconds; second++) {
    game.wait(1).state.damage.secondsToRepair.hull = 0;
    look();
  }
  return game;
}

describe('being noticed', () => {
  test('the diesel, speed, a launch and a ping each carry further, and depth less far', async () => {
    const rangeAfter = async (act) => noticeRange(act(await fight('')).state);
    const quiet = await rangeAfter((game) => game);
    for (const act of [
      (game) => game.order('diesel'),
      (game) => game.flank().wait(5),
      (game) => game.order('launch'),
      (game) => game.order('sonarActive'),
    ]) {
      expect(await rangeAfter(act)).toBeGreaterThan(quiet * 1.4);
    }
    expect(await rangeAfter((game) => game.order('dive').wait(10))).toBeLessThan(quiet * 0.6);
  });

  test('a ping gives away a boat that was hidden', async () => {
    const game = await fight(ship('destroyer', '(100,80)'));
    expect(game.wait(20).read().exposure).toBe('hidden');
    expect(game.order('sonarActive').read().exposure).toBe('exposed');
    expect(game.wait(5).read().exposure).toBe('spotted');
    expect(game.events('spotted')).toMatchObject([{ by: 'destroyer' }]);
  });

  test('land hides even a pinging boat', async () => {
    const game = await fight(ship('destroyer', '(168,40)'), { boat: 'location=(144,40);' });
    expect(game.order('sonarActive').wait(20).events('spotted')).toEqual([]);
  });

  test('a ship that is hit comes looking', async () => {
    const game = await fight(ship('destroyer', '(100,80)'));
    game.order('launch').until(() => game.events('vesselHit').length > 0, 20);
    expect(game.wait(1).state.ships[0].state).toBe('attacking');
  });
});

describe('fighting back', () => {
  test('on easy nobody does', async () => {
    const game = await scenario(ship('destroyer') + 'pillbox{ location=(150,40); }');
    game.order('sonarActive', 'launch').wait(90);
    expect([game.events('gunFired'), game.events('boatHit')]).toEqual([[], []]);
  });

  test.each(['patrolboat', 'destroyer', 'battleship'])(
    'a %s gets under way and scores with its guns',
    async (vessel) => {
      const game = await fight(ship(vessel));
      const start = { ...game.state.ships[0] };
      expect(harms(endure(game.order('sonarActive'), 60))).toContain('shell');
      expect(game.events('shellSplash').length).toBeGreaterThan(0);
      expect(distanceBetween(start, game.state.ships[0])).toBeGreaterThan(100);
    },
  );

  test('a patrol boat charges, circles and retreats; it fires torpedoes, and on hard lays mines', async () => {
    const game = await fight(ship('patrolboat', '(90,80)'), { difficulty: 'hard' });
    const phases = new Set();
    endure(game.order('sonarActive'), 240, () => void phases.add(game.state.ships[0].phase));
    expect(phases).toEqual(new Set(['charge', 'broadside', 'retreat']));
    expect(game.warnings()).toContain('torpedoInWater');
    expect(harms(game)).toContain('torpedo');
    expect(game.events('mineLaid').length).toBeGreaterThan(0);
  });

  test('a speedboat either flees or rams', async () => {
    const choices = new Set();
    let rammings = 0;
    for (const seed of SEEDS.slice(0, 10)) {
      const game = await fight(ship('speedboat', '(66,80)'), { seed });
      choices.add(game.order('diesel').wait(5).state.ships[0].state);
      rammings += Number(harms(game.wait(35)).has('collision'));
      expect(game.events('gunFired')).toEqual([]);
    }
    expect(choices).toEqual(new Set(['avoiding', 'ramming']));
    expect(rammings).toBeGreaterThan(2);
  });

  test('a pillbox shoots until it is destroyed', async () => {
    const game = await fight('pillbox{ location=(150,40); }', {
      boat: 'location=(132,40); vector=east;',
    });
    expect(game.order('diesel').wait(8).events('gunFired').length).toBeGreaterThan(0);
    const salvos = game.arm('cruise').order('launch').wait(4).events('gunFired').length;
    expect(game.wait(30).events('gunFired')).toHaveLength(salvos);
    expect(game.events('contactLost')).toHaveLength(1);
  });

  test('a shell’s chance falls with range and evasion, and is nil under water', async () => {
    const game = await fight('', { boat: 'location=(30,80); vector=east;' });
    const chanceAt = (rangeMetres) =>
      hitChance(game.state, { calibre: 'medium', rangeMetres, landsAt: 0, aim: null });
    const steady = chanceAt(300);
    expect(chanceAt(900)).toBeLessThan(steady / 2);
    game.flank().wait(10, { rudder: 1 });
    expect(chanceAt(300)).toBeLessThan(steady / 2);
    game.order('dive').wait(3);
    expect(chanceAt(300)).toBe(0);
  });
});

describe('depth charges', () => {
  async function hunted(seed) {
    const game = (await fight(ship('destroyer'), { seed })).order('diesel');
    return game.until(() => game.read().exposure === 'spotted', 15).order('dive');
  }

  test('fall on a dived boat that lies where it was last seen', async () => {
    expect(harms((await hunted(1)).wait(70))).toContain('depthCharge');
  });

  test('follow a decoy instead', async () => {
    const game = await hunted(1);
    game.arm('decoy').point(0).order('launch').wait(70);
    expect(game.events('decoyTaken')).toHaveLength(1);
    expect(game.events('depthChargeDropped').length).toBeGreaterThan(0);
    expect(harms(game)).not.toContain('depthCharge');
  });

  test.each([
    ['pings', (game) => game.order('sonarActive')],
    ['runs fast', (game) => game.flank().wait(3)],
  ])('do not follow it while the boat %s', async (_, betray) => {
    const game = betray(await hunted(1));
    expect(game.arm('decoy').point(0).order('launch').wait(15).events('decoyTaken')).toEqual([]);
  });
});
