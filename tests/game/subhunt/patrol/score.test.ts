import { expect, test } from 'vitest';
import { conductOf } from '../../../../src/game/subhunt/patrol/conduct';
import { scoreOf } from '../../../../src/game/subhunt/patrol/score';
import { freezeRun, thawRun } from '../../../../src/game/subhunt/savedRun';
import { scenario } from '../../../support/scenario';

const FAIR = {
  isWon: true,
  tons: 4000,
  hits: 6,
  misses: 2,
  seconds: 300,
  parSeconds: 300,
  secondsSeen: 60,
  civiliansSunk: 0,
};

test('a win adds three bonuses to its tonnage, and a loss none', () => {
  expect(scoreOf(FAIR)).toEqual({
    tonnage: 4000,
    accuracy: 1500,
    time: 1000,
    stealth: 1600,
    civilians: 0,
    total: 8100,
  });
  expect(scoreOf({ ...FAIR, isWon: false }).total).toBe(4000);
});

test.each([
  { misses: 3 },
  { seconds: 310 },
  { secondsSeen: 61 },
  { secondsSeen: null },
  { civiliansSunk: 1 },
])('%j scores less', (change) => {
  expect(scoreOf({ ...FAIR, ...change }).total).toBeLessThan(8100);
});

test('however slow and clumsy, a win keeps its tonnage', () => {
  expect(scoreOf({ ...FAIR, hits: 0, misses: 0, seconds: 9000, secondsSeen: 9000 }).total).toBe(
    4000,
  );
});

test('a ship of the level counts once it is sunk, and reinforcements change nothing', async () => {
  const game = await scenario(`
    ship{ class=speedboat; location=(65,80); state=parked; }
    ship{ class=destroyer; name="Far"; location=(180,150); state=parked; }
    reinforcement{ class=patrolboat; source="Far"; every=1; limit=1; }`);
  game.wait(2);
  expect(game.state.ships).toHaveLength(4);
  expect(conductOf(game.run)).toMatchObject({ tons: 0, parSeconds: 165, secondsSeen: null });
  game.order('launch').until(() => game.state.tally.sunk === 1, 20);
  expect(conductOf(game.run)).toMatchObject({ isWon: false, tons: 250, hits: 1, misses: 0 });
});

test('the time in sight runs until the enemy loses the boat, and outlasts a save', async () => {
  const game = await scenario('ship{ class=battleship; location=(60,80); state=parked; }', {
    difficulty: 'medium',
  });
  game.run.record();
  game.state.isGod = true;
  game.until(() => game.state.isSpotted, 60).wait(3);
  expect(conductOf(game.run).secondsSeen).toBe(3);

  game.order('dive').until(() => !game.state.isSpotted, 60);
  const { secondsSeen } = conductOf(game.run);
  game.wait(2);
  expect(conductOf(game.run).secondsSeen).toBe(secondsSeen);
  expect(conductOf(await thawRun(freezeRun(game.run), game.run.setup)).secondsSeen).toBe(
    secondsSeen,
  );
});
