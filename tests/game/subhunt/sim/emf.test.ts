import { expect, test } from 'vitest';
import { fight, harms, ship } from '../../../support/fight';
import { scenario } from '../../../support/scenario';

const dumpAt = (column) => ship('wastedump', `(${column},80)`);
const burst = (game) => game.until(() => game.events('emfBurst').length > 0, 20);

test.each(['dumb', 'stinger'])(
  'a burst sets off a %s, and the next gets through while it recharges',
  async (weapon) => {
    const game = (await fight(dumpAt(80))).arm(weapon);
    expect(game.read().periscope.sightings[0].burst).toBe('charged');
    expect(burst(game.order('launch')).read().periscope.sightings[0].burst).toBe('spreading');
    game.until(() => game.state.waves.length === 0, 10);
    expect(game.events('missed')).toMatchObject([{ why: 'emf' }]);
    expect(game.read().periscope.sightings[0].burst).toBe('recharging');
    expect(game.order('launch').wait(10).events('vesselHit')).toHaveLength(1);
    expect(game.wait(10).read().periscope.sightings[0].burst).toBe('charged');
  },
);

test('a shot fired from inside the ring has nothing to cross', async () => {
  const game = burst((await fight(dumpAt(58))).order('sonarActive'));
  game.until(() => game.events('stalled').length > 0, 10);
  expect(game.order('launch').wait(4).events('vesselHit')).toHaveLength(1);
});

test('close in it damages the boat, and further out it only slows it for a while', async () => {
  expect(harms(burst((await fight(dumpAt(58))).order('sonarActive')).wait(10))).toEqual(
    new Set(['emf']),
  );

  const game = (await fight(dumpAt(66), { boat: 'location=(50,77); vector=south;' })).flank();
  burst(game.point(100).order('launch')).until(() => game.events('stalled').length > 0, 10);
  const { knots } = game.read();
  expect(game.wait(4).read().knots).toBeLessThan(knots / 3);
  expect(game.wait(8).read().knots).toBeCloseTo(knots);
  expect(harms(game)).toEqual(new Set());
});

test.each([
  ['dived under', (game) => game.order('dive')],
  ['outrun', (game) => game.order('diesel', 'supercharger').flank()],
])('it can be %s', async (_, escape) => {
  const start = async () =>
    burst(
      (await fight(dumpAt(62), { boat: 'location=(50,80); vector=west;' })).order('sonarActive'),
    );
  expect((await start()).wait(10).events('stalled')).toHaveLength(1);
  expect(
    escape(await start())
      .wait(10)
      .events('stalled'),
  ).toEqual([]);
});

test('on easy there is none', async () => {
  const game = (await scenario(dumpAt(60))).order('launch').wait(10);
  expect([game.events('emfBurst').length, game.events('vesselHit').length]).toEqual([0, 1]);
});
