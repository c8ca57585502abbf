import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distanceBetween } from '../../../../src/game/core/geometry';
import { hashState } from '../../../../src/game/core/hash';
import { readSource } from '../../../../src/game/subhunt/levels/loadLevel';
import { packLevel } from '../../../../src/game/subhunt/levels/packedLevel';
import { generatePatrol } from '../../../../src/game/subhunt/patrol/generate';
import { enemiesOf, loadPatrol } from '../../../../src/game/subhunt/patrol/loadPatrol';
import { TONS } from '../../../../src/game/subhunt/patrol/score';
import { drawSetting } from '../../../../src/game/subhunt/patrol/setting';
import { PATROL_EDITION, readRecipe } from '../../../../src/game/patrolTerms';
import { playOut } from '../../../../src/game/subhunt/playOut';
import { Run } from '../../../../src/game/subhunt/run';
import { VESSEL_CLASSES, VESSELS } from '../../../../src/game/subhunt/sim/vessels';

// One patrol of each landscape. If a hash changes, old links mean another patrol: raise the edition.
const FROZEN = JSON.parse(readFileSync(`tests/fixtures/patrols-${PATROL_EDITION}.json`, 'utf8'));

const CLIMATES = { covert: 'temperate', nemesis: 'tropical', eco: 'polar', leviathan: 'blighted' };

test.each(FROZEN)(
  '$landscape: $set $seed is as it always was, and opens on a target',
  async ({ landscape, hash, ...recipe }) => {
    const loaded = await loadPatrol(recipe);
    const { level } = loaded;
    expect(hashState(packLevel(loaded.source))).toBe(hash);
    expect(drawSetting(recipe).landscape).toBe(landscape);
    expect(level).toMatchObject({
      title: { key: expect.stringContaining(`patrol-waters.${landscape}-`) },
      climate: CLIMATES[recipe.set],
    });

    const [first, ...others] = level.ships;
    const run = new Run({ ...loaded, mission: 'patrol', difficulty: 'hard', seed: recipe.seed });
    expect(run.read().periscope.sightings.map(({ kind }) => kind)).toContain(first.vessel);
    expect(Math.min(...others.map((ship) => distanceBetween(ship, level.boat)))).toBeGreaterThan(
      800,
    );

    const [easy, medium, hard] = (['easy', 'medium', 'hard'] as const).map((difficulty) =>
      enemiesOf(loaded, difficulty).reduce((sum, { count }) => sum + count, 0),
    );
    expect(medium).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(medium);
  },
);

test('the autopilot wins a small patrol on easy', async () => {
  const loaded = await loadPatrol({ seed: 1, set: 'covert', size: 'small' });
  const run = new Run({ ...loaded, mission: 'patrol', difficulty: 'easy', seed: 1 });
  expect(playOut(run, { pilot: 'auto' }).outcome).toBe('won');
});

test.each([0, 0xffffffff])('the seed %i makes a level', async (seed) => {
  const { level } = await readSource(generatePatrol(readRecipe({ seed, size: 'small' })));
  expect(level.ships.length).toBeGreaterThan(4);
});

test('with no set the seeds take the sets in turn, and a wrong word is named', () => {
  expect([1, 2, 3, 4, 5].map((seed) => readRecipe({ seed }).set)).toEqual([
    'covert',
    'nemesis',
    'eco',
    'leviathan',
    'covert',
  ]);
  expect(() => readRecipe({ seed: 1, size: 'huge' })).toThrow(
    expect.objectContaining({ problem: 'unknownChoice', values: { name: 'size', found: 'huge' } }),
  );
});

test('every enemy has a tonnage, and no other vessel', () => {
  expect(VESSEL_CLASSES.filter((vessel) => vessel in TONS)).toEqual(
    VESSEL_CLASSES.filter((vessel) => VESSELS[vessel].isEnemy),
  );
});
