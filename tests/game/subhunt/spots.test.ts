import { expect, test } from 'vitest';
import { THROTTLE } from '../../../src/game/subhunt/sim/boatSpec';
import { ordersForSpot } from '../../../src/game/subhunt/spots';
import { scenario } from '../../support/scenario';

test('a click on a throttle label goes straight to it', async () => {
  const game = await scenario();
  for (const name of ['flank', 'fullAstern', 'half', 'half']) {
    game.order(...ordersForSpot(`throttle ${name}`, game.read()));
    expect(THROTTLE[game.read().throttle].name).toBe(name);
  }
});

test('a click on a damage lamp selects it and has a fault mended, and a second does not stop that', async () => {
  const game = await scenario();
  const click = (lamp) => game.order(...ordersForSpot(`lamp ${lamp}`, game.read())).read().damage;
  Object.assign(game.state.damage.secondsToRepair, { launcher: 20, hull: 20 });
  expect(click('sonar')).toMatchObject({ selected: 'sonar', repairing: 'launcher' });
  expect(click('hull')).toMatchObject({ selected: 'hull', repairing: 'hull' });
  expect(click('hull')).toMatchObject({ selected: 'hull', repairing: 'hull' });
});
