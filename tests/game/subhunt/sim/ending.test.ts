import { expect, test } from 'vitest';
import { scenario } from '../../../support/scenario';

const TARGET = 'ship{ class=speedboat; location=(65,80); state=parked; }';
const ONE_TORPEDO = 'location=(50,80); vector=east; dumb=1; homing=0; stinger=0; cruise=0;';
const ending = (game, seconds, axes = {}) =>
  game.until(() => game.state.ending, seconds, axes).state.ending;

test('sinking the last enemy wins, even with the last torpedo', async () => {
  const game = await scenario(TARGET, { isAlone: true, boat: ONE_TORPEDO });
  expect(ending(game.order('launch'), 10)).toEqual({ outcome: 'won', cause: 'enemiesSunk' });
});

test('the result stands, whatever happens after it', async () => {
  const game = await scenario(`${TARGET} mine{ location=(48,80); fuse=7; }`, { isAlone: true });
  ending(game.order('launch'), 6);
  const result = game.run.result();
  expect(game.wait(10).run.result()).toEqual(result);
  expect([game.events('ended').length, game.events('boatHit').length]).toEqual([1, 0]);
});

test('staying down loses for want of air, after two warnings', async () => {
  const game = await scenario();
  expect(ending(game.order('dive'), 150)).toEqual({ outcome: 'lost', cause: 'noAir' });
  expect(game.events('resourceLow').map(({ percent }) => percent)).toEqual([30, 15, 0]);
});

test('diving past crush depth loses, after a warning', async () => {
  const game = await scenario();
  expect(ending(game.order('diesel'), 45, { planes: 1 }).cause).toBe('pressure');
  expect(game.warnings()[0]).toBe('crushDepth');
});

test('a hull that gives way names what hit it last', async () => {
  const game = await scenario('ship{ class=battleship; location=(70,80); state=parked; }', {
    difficulty: 'hard',
  });
  expect(ending(game.order('diesel', 'sonarActive', 'autoRepairOff'), 200).cause).toBe('shell');
});

test('a boat with no fuel and no battery loses', async () => {
  const game = await scenario('', { boat: 'location=(10,80); vector=east; fuel=0; battery=3;' });
  expect(ending(game.flank(), 20).cause).toBe('noPower');
});

test('a boat with nothing left to sink a ship with loses, once its last shot has missed', async () => {
  const game = await scenario('', { boat: ONE_TORPEDO });
  expect(game.order('launch').wait(20).state.ending).toBeNull();
  expect(ending(game, 10).cause).toBe('noWeapons');
});

test('but not while a wreck or a crate can rearm it', async () => {
  const game = await scenario(TARGET, { boat: ONE_TORPEDO });
  expect(game.order('launch').wait(60).state.ending).toBeNull();
  expect(game.flank().wait(25).read().launcher).toMatchObject({
    status: 'ready',
    rounds: { dumb: 4 },
  });
});

test('a boat with empty racks is told to fetch a crate, and loads from it whichever rack was last', async () => {
  const game = await scenario('powerup{ class=ammo; location=(40,80); }', {
    boat: 'location=(50,80); vector=west; dumb=0; homing=0; decoy=0; stinger=0; cruise=1;',
  });
  game.order('launch', 'camera').wait(1).order('launch');
  expect([game.warnings(), game.refusals()]).toEqual([['fewRounds'], ['noRounds']]);
  expect(game.flank().wait(20).read().launcher).toMatchObject({ tube: 'dumb', status: 'ready' });
});

test('a boat whose hull has broken stops and goes down', async () => {
  const game = await scenario('mine{ location=(60,80); }');
  game.order('autoRepairOff').state.damage.secondsToRepair.hull = 140;
  ending(game.flank(), 20);
  expect(game.wait(4).read()).toMatchObject({
    knots: expect.closeTo(0, 0),
    isDieselRunning: false,
    isAtPeriscopeDepth: false,
  });
});
