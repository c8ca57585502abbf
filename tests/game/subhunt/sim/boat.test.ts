import { describe, expect, test } from 'vitest';
import { BOAT } from '../../../../src/game/subhunt/sim/boatSpec';
import { scenario } from '../../../support/scenario';

const WEST_END = 'location=(5,100); vector=east;';

describe('driving', () => {
  test('the diesel is faster than the motor, and the supercharger adds to both', async () => {
    const game = await scenario('', { boat: WEST_END });
    const knotsAfter = (...orders) =>
      Math.round(
        game
          .order(...orders)
          .wait(9)
          .read().knots,
      );
    game.flank();
    expect([
      knotsAfter(),
      knotsAfter('supercharger'),
      knotsAfter('diesel'),
      knotsAfter('supercharger'),
    ]).toEqual([36, 50, 36, 26]);
  });

  test('she goes astern, and stops', async () => {
    const game = await scenario();
    const start = game.boat.x;
    game.order('slower', 'slower', 'slower').wait(8);
    expect(game.read().knots).toBeCloseTo(-18);
    expect(game.boat.x).toBeLessThan(start - 40);
    expect(game.order('stop').wait(4).read().knots).toBe(0);
  });

  test('the diesel burns fuel and charges; the motor drains the battery and burns none', async () => {
    const game = await scenario('', { boat: `${WEST_END} battery=50;` });
    const onDiesel = game.flank().wait(20).read();
    expect(onDiesel.fuel).toBeCloseTo(97, 1);
    expect(onDiesel.battery).toBeCloseTo(64, 0);
    const onMotor = game.order('diesel').wait(20).read();
    expect(onMotor.fuel).toBe(onDiesel.fuel);
    expect(onDiesel.battery - onMotor.battery).toBeCloseTo(8.4, 1);
  });

  test('the supercharger uses both, and cuts out when one is gone', async () => {
    const game = await scenario('', { boat: `${WEST_END} battery=8;` });
    game
      .flank()
      .order('diesel', 'supercharger')
      .until(() => !game.boat.isSupercharged, 8);
    expect(game.boat.battery).toBe(0);
    expect(game.boat.fuel).toBeLessThan(99);
    expect(game.order('supercharger').refusals()).toEqual(['superchargerNeedsBoth']);
  });

  test('the diesel stops when the fuel is gone', async () => {
    const game = await scenario('', { boat: `${WEST_END} fuel=1;` });
    game.flank().wait(10).order('diesel');
    expect(game.boat.isDieselRunning).toBe(false);
    expect(game.refusals()).toEqual(['noFuel']);
  });
});

describe('steering', () => {
  test('a tap turns her by less than a degree, a long press briskly, and then she holds her course', async () => {
    const game = await scenario();
    game.flank().wait(6).wait(0.13, { rudder: 1 }).wait(1);
    expect(game.boat.heading - 90).toSatisfy((turn) => turn > 0.1 && turn < 1);
    const heading = game.wait(3, { rudder: -1 }).wait(0.3).boat.heading;
    expect(heading).toBeLessThan(25);
    expect(game.wait(5).boat.heading).toBe(heading);
  });

  test('land ahead is called in time to turn, and running into it hurts and stops her', async () => {
    const game = await scenario('', { boat: 'location=(120,40); vector=east;' });
    game.flank().until(() => game.warnings().includes('landAhead'), 40);
    expect(game.read().isLandAhead).toBe(true);
    expect(150 * 20 - game.boat.x).toBeGreaterThan(200);
    game.until(() => game.events('boatHit').length > 0, 20);
    expect(game.events('boatHit')[0].harm).toBe('land');
    expect(game.wait(5).read()).toMatchObject({ knots: 0, floorMetres: 240 });
    expect(game.wait(11, { rudder: 1 }).flank().wait(6).read().knots).toBeGreaterThan(30);
  });

  test('the edge of the chart stops her without harm', async () => {
    const game = await scenario('', { boat: 'location=(3,80); vector=west;' });
    game.flank().wait(20);
    expect(game.boat.x).toBeGreaterThan(0);
    expect(game.warnings()).toContain('edgeOfChart');
    expect(game.events('boatHit')).toEqual([]);
  });
});

describe('depth', () => {
  test('one key dives safely and one comes up, with the diesel stopped and started again', async () => {
    const game = await scenario();
    expect(game.order('dive').wait(15).read()).toMatchObject({
      depthMetres: expect.closeTo(60, 0),
      isDieselRunning: false,
    });
    expect(game.order('diesel').refusals()).toEqual(['dieselSubmerged']);
    expect(game.order('periscopeDepth').wait(9).read()).toMatchObject({
      depthMetres: BOAT.periscopeMetres,
      isDieselRunning: true,
    });
    expect(game.events('damaged')).toEqual([]);
  });

  test('the one-key dive keeps off a floor that rises', async () => {
    const game = await scenario('', { boat: 'location=(50,115); vector=south;' });
    game.flank().order('dive').wait(40);
    expect(game.read()).toMatchObject({ floorMetres: 40, depthMetres: expect.closeTo(31, 0) });
    expect(game.events('boatHit')).toEqual([]);
  });

  test('diving on the diesel is warned of first, and floods it only if the player insists', async () => {
    const game = await scenario();
    game.wait(1.5, { planes: 1 }).wait(2);
    expect(game.warnings()).toEqual(['divingOnDiesel']);
    expect(game.read()).toMatchObject({ isAtPeriscopeDepth: true, isDieselRunning: true });
    game.wait(4, { planes: 1 }).order('periscopeDepth').wait(4).order('diesel');
    expect(game.events('damaged')).toMatchObject([{ category: 'diesel', by: 'flooding' }]);
    expect(game.refusals()).toEqual(['dieselDamaged']);
  });

  test('she stays at the depth where the planes are let go', async () => {
    const game = await scenario();
    const depth = game.order('diesel').wait(4, { planes: 1 }).wait(1).boat.depth;
    expect(depth).toBeGreaterThan(35);
    expect(game.wait(10).boat.depth).toBe(depth);
  });

  test('air runs down under water, and comes back more slowly at periscope depth', async () => {
    const game = await scenario();
    const used = 100 - game.order('dive').wait(60).boat.air;
    const before = game.order('periscopeDepth').wait(10).boat.air;
    const gained = game.wait(60).boat.air - before;
    expect(used).toBeCloseTo(41.5, 0);
    expect(gained).toBeCloseTo(30);
  });

  test('a flat battery brings her up', async () => {
    const game = await scenario('', { boat: `${WEST_END} battery=4;` });
    game.flank().order('dive').wait(25);
    expect(game.warnings()).toContain('emergencyAscent');
    expect(game.read()).toMatchObject({ isAtPeriscopeDepth: true, isDieselRunning: true });
  });
});

describe('the periscope', () => {
  test('turns apart from the hull', async () => {
    const game = await scenario();
    const { periscope, pose } = game.wait(1, { periscope: -1 }).wait(1).read();
    expect(periscope.angle).toSatisfy((angle) => angle > 300 && angle < 340);
    expect(pose.heading).toBe(90);
  });

  test('spins to the rear and to the front, and can be stopped on the way', async () => {
    const game = await scenario();
    expect(game.order('periscopeRear').wait(2).read().periscope.angle).toBe(180);
    const stopped = game.order('periscopeFront').wait(0.5).order('periscopeStop').read()
      .periscope.angle;
    expect(stopped).not.toBe(180);
    expect(game.wait(3).read().periscope.angle).toBe(stopped);
    expect(game.order('periscopeFront').wait(2).read().periscope.angle).toBe(0);
  });
});

test.each([0.1, 0.3, 0.45, 0.6])(
  'starting the diesel %f s into a dive never floods it',
  async (seconds) => {
    const game = await scenario();
    expect(game.order('dive').wait(seconds).order('diesel').wait(5).events('damaged')).toEqual([]);
  },
);
