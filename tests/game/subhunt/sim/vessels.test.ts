import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { debrief } from '../../../../src/game/subhunt/debrief';
import { isDived } from '../../../../src/game/subhunt/sim/ships/altitude';
import { VESSEL_CLASSES, VESSELS } from '../../../../src/game/subhunt/sim/vessels';
import { endure, fight, harms, ship } from '../../../support/fight';
import { scenario } from '../../../support/scenario';

const ROSTER = {
  speedboat: 'enemy scan none',
  patrolboat: 'guns torpedoes enemy scan light',
  destroyer: 'guns torpedoes charges enemy scan heavy',
  battleship: 'guns enemy scan veryHeavy',
  jetski: 'torpedoes enemy none',
  liner: 'scan none',
  airplane: 'torpedoes charges enemy scan none',
  derrick: 'guns enemy scan veryHeavy',
  trawler: 'emf enemy scan none',
  whaler: 'emf enemy scan none',
  dolphin: 'none',
  whale: 'none',
  barge: 'scan none',
  tanker: 'scan none',
  crab: 'guns charges enemy heavy',
  moray: 'throws enemy none',
  octopus: 'throws enemy light',
  wastedump: 'emf enemy medium',
};

const traitsOf = (flags) => Object.keys(flags).filter((trait) => flags[trait]);

test('the roster is that of the 1997 game', () => {
  const described = VESSEL_CLASSES.map((vessel) => {
    const type = VESSELS[vessel];
    const traits = traitsOf({
      guns: type.guns.length,
      torpedoes: type.hasTorpedoes,
      charges: type.hasDepthCharges,
      emf: type.hasEmf,
      throws: type.throws,
      enemy: type.isEnemy,
      scan: type.showsOnScan,
    });
    return [vessel, [...traits, type.armour].join(' ')];
  });
  expect(Object.fromEntries(described)).toEqual(ROSTER);
});

test.each(VESSEL_CLASSES)(
  'in a fight the %s shows each of its traits and no other',
  async (vessel) => {
    const game = await fight(ship(vessel, vessel === 'wastedump' ? '(60,80)' : '(82,86)', ''), {
      boat: 'location=(50,80); vector=north;',
    });
    const { enemiesLeft, scan } = game.read();
    endure(game.order('sonarActive'), 120);
    endure(game.order('dive'), 70);
    const traits = traitsOf({
      guns: game.events('gunFired').length,
      torpedoes: game.warnings().includes('torpedoInWater'),
      charges: game.events('depthChargeDropped').length,
      emf: game.events('emfBurst').length,
      throws: game.events('thrown').length,
      enemy: enemiesLeft === 2,
      scan: scan.contacts.length === 2,
    });
    expect(traits).toEqual(ROSTER[vessel].split(' ').slice(0, -1));
  },
);

describe('an airplane', () => {
  const inbound = () => scenario(ship('airplane', '(90,80)', 'patrol=(10,80);'));

  test('flies over a torpedo, and the crew says why', async () => {
    const game = (await inbound()).order('launch').wait(15);
    expect(game.events('missed')).toMatchObject([{ why: 'airborne' }]);
  });

  test('cannot be locked on, and is not on the sonar', async () => {
    const { periscope, sonar } = (await inbound()).arm('homing').wait(2).read();
    expect([periscope.sightings.length, periscope.lock, sonar.contacts]).toEqual([1, null, []]);
  });

  test('falls to a Stinger, and sinks where it comes down', async () => {
    const game = (await inbound()).arm('stinger').order('launch');
    const [airplane] = game.state.ships;
    expect(
      game.until(() => airplane.state === 'exploding', 6).state.ships[0].altitude,
    ).toBeGreaterThan(20);
    expect(game.until(() => airplane.state === 'sinking', 6).state.ships[0].altitude).toBe(0);
  });

  test('climbs over an island and never stops', async () => {
    const game = await scenario(ship('airplane', '(180,40)', 'patrol=(120,40);'));
    const [airplane] = game.state.ships;
    game.until(() => airplane.x < 3100, 60);
    expect(airplane.altitude).toBeGreaterThan(60);
    endure(game, 200, () => expect(airplane.speed).toBeGreaterThan(10));
  });

  test('is seen over a beach, but not behind a hill', async () => {
    const seenAt = async (place) => {
      const game = await scenario(ship('airplane', place, ''), {
        boat: 'location=(130,40); vector=east;',
      });
      return game.read().periscope.sightings.length;
    };
    expect([await seenAt('(150,40)'), await seenAt('(180,40)')]).toEqual([1, 0]);
  });

  test('makes the crew count the missiles', async () => {
    const game = await scenario(ship('airplane', '(90,20)', ''), {
      boat: 'location=(50,80); vector=south; stinger=5; cruise=0;',
    });
    expect(game.arm('stinger').order('launch').warnings()).toEqual([]);
    expect(game.arm('stinger').order('launch').warnings()).toEqual(['fewMissiles']);
  });

  test('left as the last enemy with no missile aboard, loses the mission', async () => {
    const game = await scenario(ship('airplane', '(90,80)', ''), {
      isAlone: true,
      boat: 'location=(50,80); stinger=0; cruise=0;',
    });
    expect(game.state.ending).toEqual({ outcome: 'lost', cause: 'noMissiles' });
  });
});

describe('a creature', () => {
  test('is heard but not seen or hit while it is down, and can be once it is up', async () => {
    const game = (await scenario(ship('moray'))).arm('stinger');
    const [moray] = game.state.ships;
    const { periscope, sonar } = game.until(() => isDived(moray), 40).read();
    expect([periscope.sightings.length, sonar.contacts.length]).toEqual([0, 1]);
    expect(game.order('launch').wait(3).events('vesselHit')).toEqual([]);
    game
      .until(() => !isDived(moray), 15)
      .order('launch')
      .wait(3);
    expect(game.events('vesselHit')).toMatchObject([{ vessel: 'moray', isFatal: true }]);
  });

  test.each([
    ['moray', 'venom'],
    ['octopus', 'barrel'],
  ])(
    'a %s hits a boat that lies still with its %s, and misses one that moves off',
    async (vessel, thrown) => {
      const harmsWhen = async (dodge) => {
        const game = await fight(ship(vessel, '(78,80)', 'state=parked; maxspeed=0;'), {
          boat: 'location=(50,80); vector=north;',
        });
        game.order('sonarActive').until(() => game.events('thrown').length > 0, 10);
        const [projectile] = game.state.projectiles;
        projectile.to = { x: game.boat.x, y: game.boat.y };
        return harms(dodge(game).until(() => game.events('thrownSplash').length > 0, 10));
      };
      expect(await harmsWhen((game) => game)).toEqual(new Set([thrown]));
      expect(await harmsWhen((game) => game.order('diesel').flank())).toEqual(new Set());
    },
  );
});

test('a fixture is silent: only a ping puts it on the sonar', async () => {
  const game = await scenario(ship('wastedump'));
  expect(game.read().sonar.contacts).toEqual([]);
  expect(game.order('sonarActive').read().sonar.contacts).toHaveLength(1);
});

describe('hunters', () => {
  const hunt = (hunter, prey, difficulty) =>
    scenario(ship(hunter, '(130,120)', '') + ship(prey, '(100,130)', 'state=circling;'), {
      boat: 'location=(10,10);',
      difficulty,
    });

  test('a jetski is not on the scan, but the liner that it circles calls for help', async () => {
    const game = await hunt('jetski', 'liner', 'hard');
    const [jetski, liner] = game.until(() => game.events('distress').length > 0, 90).state.ships;
    expect(game.read().scan.contacts.filter(({ isInDistress }) => isInDistress)).toMatchObject([
      { x: liner.x },
    ]);
    endure(game, 200, () => expect(distanceBetween(jetski, liner)).toBeLessThan(420));
    expect(game.events('civilianTaken')).toEqual([]);
  });

  test.each([
    ['trawler', 'dolphin'],
    ['whaler', 'whale'],
    ['crab', 'tanker'],
    ['octopus', 'barge'],
  ])('a %s kills a %s in time, except on easy', async (by, vessel) => {
    expect((await hunt(by, vessel, 'medium')).wait(300).events('civilianTaken')).toMatchObject([
      { by, vessel },
    ]);
    expect((await hunt(by, vessel, 'easy')).wait(300).events('civilianTaken')).toEqual([]);
  });
});

describe('sinking civilians', () => {
  const TARGETS =
    ship('barge', '(60,80)') + ship('whale', '(50,90)') + ship('speedboat', '(50,70)');
  const sink = (game, bearing) => game.arm('dumb').point(bearing).order('launch').wait(4);

  test('is forgiven once, and loses the mission the second time', async () => {
    const game = sink(await scenario(TARGETS), 90);
    expect([game.events('civilianSunk')[0].mistakesLeft, game.state.ending]).toEqual([0, null]);
    expect(sink(game, 180).state.ending).toEqual({ outcome: 'lost', cause: 'civiliansSunk' });
  });

  test('costs the commendation, which needs civilians to spare', async () => {
    const featsAfter = async (blocks, ...bearings) =>
      debrief(bearings.reduce(sink, await scenario(blocks, { isAlone: true })).run).feats;
    expect(await featsAfter(TARGETS, 0)).toContain('noHarm');
    expect(await featsAfter(TARGETS, 90, 0)).not.toContain('noHarm');
    expect(await featsAfter(ship('speedboat', '(50,70)'), 0)).not.toContain('noHarm');
  });

  test('is not invited: they get no lead mark and no lock', async () => {
    const { periscope } = (await scenario(TARGETS)).arm('homing').wait(2).read();
    expect([periscope.sightings[0].leadBearing, periscope.lock]).toEqual([null, null]);
  });

  test('nor is a shot through one: an enemy behind a civilian has no lead mark', async () => {
    const behind = async (place) =>
      (await scenario(ship('barge', place) + ship('speedboat'))).read().periscope.sightings[1];
    expect(await behind('(60,80)')).toMatchObject({ bystander: 'inFront', leadBearing: null });
    expect(await behind('(60,83)')).toMatchObject({ bystander: null, leadBearing: 90 });
  });

  test('a civilian behind the target is pointed out', async () => {
    const game = await scenario(ship('liner', '(82,80)') + ship('speedboat'));
    expect(game.read().periscope.sightings[0]).toMatchObject({
      bystander: 'behind',
      leadBearing: 90,
    });
  });

  test('the crew warns of a collision course before the boat strikes one', async () => {
    const game = (await scenario(ship('tanker', '(75,80)'))).flank();
    game.until(() => game.warnings().includes('collisionCourse'), 40);
    expect(harms(game.order('dive').wait(20))).toEqual(new Set());
  });
});
