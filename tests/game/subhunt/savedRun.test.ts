import { expect, test } from 'vitest';
import { loadMission } from '../../../scripts/missionFiles';
import { debrief } from '../../../src/game/subhunt/debrief';
import { Autopilot } from '../../../src/game/subhunt/pilot/autopilot';
import { Run } from '../../../src/game/subhunt/run';
import { freezeRun, thawRun } from '../../../src/game/subhunt/savedRun';
import { scenario } from '../../support/scenario';

test.each(['covert-1', 'covert-2', 'covert-3'])(
  '%s, saved and loaded every nine seconds, ends with the hash of an unbroken run',
  async (mission) => {
    const setup = { mission, difficulty: 'hard', seed: 3 };
    const loaded = await loadMission(mission);
    const unbroken = new Run({ ...loaded, ...setup });
    let broken = new Run({ ...loaded, ...setup });
    const pilot = new Autopilot(loaded.level.chart);
    while (!unbroken.state.ending && unbroken.state.tick < 7200) {
      if (unbroken.state.tick % 270 === 0) {
        broken = await thawRun(freezeRun(broken), setup);
      }
      const commands = pilot.command(() => unbroken.read());
      unbroken.advance(commands);
      broken.advance(commands);
    }
    expect(broken.result()).toEqual(unbroken.result());
  },
);

test('a state that the rules could not run is refused, by its field', async () => {
  const { run } = await scenario();
  await expect(
    thawRun(freezeRun(run).replace('"throttle":2', '"throttle":12'), run.setup),
  ).rejects.toMatchObject({ problem: 'damaged', values: { field: 'state.boat.throttle' } });
});

test.each([
  ['medium', 90, ['unseen', 'noMiss']],
  ['easy', 90, ['noMiss']],
  ['medium', 95, ['unseen']],
])('on %s with a first shot at %i degrees the feats are %j', async (difficulty, bearing, feats) => {
  const game = await scenario('ship{ class=speedboat; location=(90,80); state=parked; }', {
    difficulty,
    isAlone: true,
  });
  game
    .point(bearing)
    .order('launch')
    .wait(3)
    .point(90)
    .order('launch')
    .until(() => game.state.ending, 20);
  expect(debrief(game.run).feats).toEqual(feats);
});
