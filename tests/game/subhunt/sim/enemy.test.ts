import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { hitChance } from '../../../../src/game/subhunt/sim/guns';
import { noticeRange } from '../../../../src/game/subhunt/sim/ships/noticeRange';
import { endure, fight, harms, ship } from '../../../support/fight';
import { scenario, SEEDS } from '../../../support/scenario';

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

  test('at the edge of a lookout’s range, luck decides', async () => {
    const outcomes = new Set();
    for (const seed of SEEDS.slice(0, 10)) {
      const game = await fight(ship('destroyer'), { seed });
      game.state.ships[0].x = game.boat.x + noticeRange(game.state);
      outcomes.add(game.wait(4).state.isSpotted);
    }
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('fog blinds the periscope and the lookouts alike', async () => {
    const game = await fight(`weather=fog; ${ship('destroyer', '(95,80)')}`);
    expect(game.read().periscope.sightings).toEqual([]);
    expect(noticeRange(game.order('diesel', 'launch').state)).toBeLessThan(650);
    game.state.ships[0].x -= 400;
    expect(game.read().periscope.sightings).toHaveLength(1);
  });

  test('a pillbox lights the exposed lamp too, and on easy nothing does', async () => {
    const exposureOn = async (difficulty) =>
      (
        await scenario('pillbox{ location=(150,40); }', { boat: 'location=(134,40);', difficulty })
      ).read().exposure;
    expect([await exposureOn('medium'), await exposureOn('easy')]).toEqual(['exposed', 'hidden']);
  });

  test('a battleship sees a salvo coming and shells the boat, unless it has dived', async () => {
    const fightFrom800 = async (then) => {
      const game = await fight(ship('battleship', '(90,80)'), { difficulty: 'hard' });
      then(game.order('launch').arm('dumb').order('launch')).wait(14);
      return game.state.tally.timesSpotted;
    };
    expect(await fightFrom800((game) => game)).toBe(1);
    expect(await fightFrom800((game) => game.order('dive'))).toBe(0);
  });

  test('a ship that is hit from afar knows the way to the boat, but not the distance', async () => {
    const game = await fight(ship('destroyer', '(120,80)'));
    game.order('launch').until(() => game.events('vesselHit').length > 0, 30);
    const { contact } = game.state.ships[0];
    expect([Math.round(contact.y - game.boat.y), contact.x - game.boat.x > 400]).toEqual([0, true]);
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

  test('a patrol boat fires torpedoes as it charges, and on hard lays mines as it retreats', async () => {
    const game = await fight(ship('patrolboat', '(90,80)'), { difficulty: 'hard' });
    const [patrol] = game.state.ships;
    game.order('sonarActive').until(() => game.warnings().includes('torpedoInWater'), 60);
    expect(patrol.phase).toBe('charge');
    const phasesWithMines = new Set();
    let mines = 0;
    endure(game, 240, () => {
      if (game.events('mineLaid').length > mines) {
        mines++;
        phasesWithMines.add(patrol.phase);
      }
    });
    expect(harms(game)).toContain('torpedo');
    expect(phasesWithMines).toEqual(new Set(['retreat']));
  });

  test('an attack runs from charge to broadside to retreat, and may end in standing down', async () => {
    const steps = new Set();
    for (const seed of SEEDS.slice(0, 6)) {
      const game = await fight(ship('patrolboat', '(90,80)'), { seed });
      const [patrol] = game.state.ships;
      let last = 'parked';
      endure(game.order('sonarActive'), 240, () => {
        const now = patrol.state === 'attacking' ? patrol.phase : patrol.state;
        if (now !== last) {
          steps.add(`${last} > ${now}`);
        }
        last = now;
      });
    }
    expect([...steps]).toEqual(
      expect.arrayContaining([
        'parked > charge',
        'charge > broadside',
        'broadside > charge',
        'broadside > retreat',
        'retreat > charge',
        'retreat > standDown',
        'standDown > parked',
      ]),
    );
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

  test('a shell lands after a time that grows with the range', async () => {
    const flightOver = async (column) => {
      const game = await fight(ship('battleship', `(${column},80)`));
      game.order('sonarActive').until(() => game.state.shells.length > 0, 10);
      return game.state.shells[0].landsAt - game.state.tick;
    };
    expect(await flightOver(110)).toBeGreaterThan(2 * (await flightOver(75)));
  });

  test('only the guns that bear fire, each its own salvo, and then they reload', async () => {
    const salvoFrom = async (heading) => {
      const game = await fight(ship('battleship', '(85,80)', 'state=parked; maxspeed=0;'));
      Object.assign(game.state.ships[0], { heading, wantedHeading: heading });
      game.order('sonarActive').until(() => game.state.shells.length > 0, 10);
      const calibres = game.state.shells.map(({ calibre }) => calibre);
      const fired = game.events('gunFired');
      expect(game.wait(3).events('gunFired')).toEqual(fired);
      return { calibres, muzzles: fired.map(({ at }) => Math.round(at.x - 1710)) };
    };
    const heavy = ['heavy', 'heavy', 'heavy'];
    expect(await salvoFrom(270)).toEqual({ calibres: heavy, muzzles: [-66] });
    expect(await salvoFrom(90)).toEqual({ calibres: heavy, muzzles: [-66] });
    expect((await salvoFrom(0)).calibres).toEqual([...heavy, 'medium', 'medium', ...heavy]);
  });

  test('a gun prefers a torpedo to the boat, and a splash beside one sets it off', async () => {
    const game = await fight(ship('battleship', '(80,80)', 'state=parked; maxspeed=0;'));
    game.order('sonarActive').until(() => game.state.shells.length > 0, 10);
    game.order('launch').wait(4).state.ships[0].gunsReadyAt.fill(0);
    game.state.shells = [];
    const [shell] = game.wait(0.1).state.shells;
    expect(shell.aim).not.toBeNull();

    const [shot] = game.state.shots;
    game.state.shells = Array.from({ length: 40 }, () => ({
      ...shell,
      landsAt: 0,
      aim: { x: shot.x, y: shot.y },
    }));
    expect(game.wait(0.1).events('missed')).toMatchObject([{ why: 'shotDown' }]);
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
