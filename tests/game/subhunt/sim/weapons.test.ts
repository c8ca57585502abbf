import { describe, expect, test } from 'vitest';
import { FUSE_METRES } from '../../../../src/game/subhunt/sim/impacts';
import { TICK_SECONDS } from '../../../../src/game/subhunt/sim/time';
import { WEAPONS } from '../../../../src/game/subhunt/sim/weapons';
import { scenario, SEEDS } from '../../../support/scenario';

const parked = (vessel, place = '(75,80)', vector = 'north') =>
  `ship{ class=${vessel}; location=${place}; vector=${vector}; state=parked; }`;
const CROSSING = 'ship{ class=patrolboat; location=(80,76); vector=south; patrol=(80,150); }';
const misses = (game) => game.events('missed').map(({ why }) => why);

describe('the launcher', () => {
  test('reloads by itself, and will not fire while it does', async () => {
    const game = await scenario();
    game.order('launch').wait(1).order('launch');
    expect(game.refusals()).toEqual(['tubeLoading']);
    expect(game.wait(1.5).order('launch').read().launcher.rounds.dumb).toBe(12);
  });

  test('with automatic loading off, is loaded and unloaded by hand', async () => {
    const game = await scenario();
    game.order('autoLoadOff', 'launch').wait(5).order('launch');
    expect(game.order('rackNext', 'load', 'load').wait(3).read().launcher).toMatchObject({
      tube: 'homing',
      status: 'ready',
    });
    expect(game.order('rackPrevious').wait(3).read().launcher).toMatchObject({
      rack: 'dumb',
      tube: 'homing',
    });
    expect(game.order('unload').read().launcher).toMatchObject({
      tube: null,
      rounds: { homing: 4 },
    });
    expect(game.refusals()).toEqual(['tubeEmpty', 'tubeFull']);
  });

  test('a tube that was unloaded stays empty until the player says otherwise', async () => {
    const game = await scenario();
    expect(game.order('unload').wait(5).read().launcher.status).toBe('empty');
    expect(game.order('load').wait(3).read().launcher.status).toBe('ready');
  });

  test('turns to another rack when one runs out, but never to the decoys', async () => {
    const game = await scenario('', { boat: 'location=(50,80); dumb=1; homing=0;' });
    expect(game.order('launch').wait(3).read().launcher.tube).toBe('stinger');
    expect(game.order('dumb', 'launch').refusals()).toEqual(['rackEmpty']);
  });

  test('launches only decoys under water', async () => {
    const game = await scenario();
    game
      .order('dive')
      .wait(5)
      .order('launch')
      .arm('stinger')
      .order('launch')
      .arm('decoy')
      .order('launch');
    expect(game.events('launched')).toMatchObject([{ weapon: 'decoy' }]);
    expect(game.refusals()).toEqual(['launchSubmerged', 'launchSubmerged']);
  });
});

describe('a dumb torpedo', () => {
  test.each([
    ['speedboat', 1],
    ['patrolboat', 2],
    ['destroyer', 3],
    ['battleship', 5],
  ])('sinks a %s with hit number %i', async (vessel, needed) => {
    const game = await scenario(parked(vessel));
    for (let shot = 0; shot < needed; shot++) {
      expect(game.read().enemiesLeft).toBe(2);
      game.order('launch').wait(9);
    }
    expect(game.read().enemiesLeft).toBe(1);
  });

  test('runs where the periscope points', async () => {
    const game = await scenario(parked('speedboat', '(50,60)', 'east'));
    expect(game.point(0).order('launch').wait(8).read().enemiesLeft).toBe(1);
  });

  test('hits when aimed at the lead mark, and misses astern or ahead when not', async () => {
    const outcomes: unknown[] = [];
    for (const share of [1, 0, 2]) {
      const game = await scenario(CROSSING);
      const [{ bearing, leadBearing }] = game.read().periscope.sightings;
      game
        .point(bearing + (Number(leadBearing) - bearing) * share)
        .order('launch')
        .wait(14);
      outcomes.push(game.events('vesselHit').length > 0 ? 'hit' : misses(game)[0]);
    }
    expect(outcomes).toEqual(['hit', 'astern', 'ahead']);
  });

  test('says when it ran out of range or struck land', async () => {
    const game = await scenario('', { boat: 'location=(120,40); vector=east;' });
    game.order('launch').wait(12).point(180).order('launch').wait(26);
    expect(misses(game)).toEqual(['land', 'outOfRange']);
  });
});

describe('hull shapes', () => {
  async function hits(vector, metresSouth) {
    const game = await scenario(parked('battleship', '(80,80)', vector));
    game.boat.y += metresSouth;
    return game.order('launch').wait(13).events('vesselHit').length > 0;
  }

  test('broadside on, the whole length is a target, across any cell of the grid', async () => {
    const offsets = [-118, -108, -60, -10, 0, 40, 108, 118];
    expect(await Promise.all(offsets.map((metres) => hits('north', metres)))).toEqual([
      false,
      true,
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
  });

  test('bow on, only the beam is', async () => {
    expect(await Promise.all([0, 17, 23, 60].map((metres) => hits('west', metres)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('no shot is fast enough to jump a hull between two ticks', () => {
    const longestStep = Math.max(
      ...Object.values(WEAPONS).map((weapon) => weapon.metresPerSecond * TICK_SECONDS),
    );
    expect(longestStep).toBeLessThan(2 * FUSE_METRES);
  });
});

describe('a homing torpedo', () => {
  test('locks on a ship held under the crosshairs, and follows it', async () => {
    const game = await scenario(CROSSING);
    game.arm('homing');
    game.point(game.read().periscope.sightings[0].bearing).wait(1);
    expect(game.read().periscope.lock?.progress).toBe(1);
    game.order('launch').wait(16);
    expect(game.warnings()).toEqual([]);
    expect(game.events('vesselHit')).toHaveLength(1);
  });

  test('with no lock it is held back with a warning, which a double tap does not skip', async () => {
    const game = await scenario();
    game.arm('homing').order('launch').wait(0.2).order('launch');
    expect([game.warnings(), game.events('launched')]).toEqual([['noLock'], []]);
    expect(game.wait(1).order('launch').events('launched')).toHaveLength(1);
    expect(game.wait(2.5).order('launch').events('launched')).toHaveLength(1);
  });

  test('fired all the same, it usually but not always hits the boat', async () => {
    let ownGoals = 0;
    for (const seed of SEEDS) {
      const game = await scenario('', { seed });
      ownGoals += game
        .arm('homing')
        .order('launch')
        .wait(1)
        .order('launch')
        .wait(40)
        .events('boatHit').length;
    }
    expect(ownGoals).toBeGreaterThan(SEEDS.length * 0.6);
    expect(ownGoals).toBeLessThan(SEEDS.length);
  });
});

describe('missiles', () => {
  const OFF_THE_ISLAND = { boat: 'location=(125,40); vector=east;' };

  test.each([
    ['pillbox', 2],
    ['lighthouse', 1],
  ])('a %s shrugs off torpedoes, and falls to %i stingers', async (building, needed) => {
    const game = await scenario(`${building}{ location=(150,40); }`, OFF_THE_ISLAND);
    game.order('launch').wait(10);
    expect(game.events('buildingHit')).toEqual([]);
    for (let shot = 0; shot < needed; shot++) {
      game.arm('stinger').order('launch').wait(4);
    }
    expect(game.events('buildingHit').findIndex(({ isFatal }) => isFatal)).toBe(needed - 1);
  });

  test('while the camera is on, the helm steers the cruise missile and not the boat', async () => {
    const game = await scenario();
    const steered = game.arm('cruise').order('launch').wait(1.5, { rudder: 1 }).wait(1).read();
    expect(steered.missile).toMatchObject({
      isWatched: true,
      heading: expect.toSatisfy((heading) => heading > 125),
    });
    expect(steered.pose.heading).toBe(90);
    const released = game.order('camera').wait(1, { rudder: 1 }).read();
    expect(released.missile?.heading).toBe(steered.missile?.heading);
    expect(released.pose.heading).toBeGreaterThan(95);
  });

  test('a cruise missile strikes a hill unless it climbs, and comes down on a ship beyond', async () => {
    const beyond = parked('destroyer', '(192,40)');
    const low = await scenario(beyond, OFF_THE_ISLAND);
    expect(misses(low.arm('cruise').order('launch').wait(12))).toEqual(['land']);
    expect(low.order('camera').refusals()).toEqual(['noMissileFlying']);
    const high = await scenario(beyond, OFF_THE_ISLAND);
    high.arm('cruise').order('launch').wait(2).wait(3.5, { planes: -1 }).wait(8, { planes: 1 });
    expect(high.events('vesselHit')).toHaveLength(1);
  });
});
