import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, json, subhunt } from './runCommand';

const RECIPE = ['--set', 'eco', '--size', 'small'];

test('a patrol that is written out passes the check, and plays as the patrol does', async () => {
  const { level, map } = await json('patrol', folder, '--seed', '7', ...RECIPE);
  expect(map).toBe(join(folder, 'patrol-eco-small-7.pcx'));
  expect(await json('check', level)).toMatchObject({ width: 272, height: 170 });
  const short = ['--seed', '7', '--limit', '20'];
  expect(await json('sim', level, ...short)).toEqual(
    await json('sim', 'patrol', ...short, ...RECIPE),
  );
});

test.each([
  ['lvl', 'pcx', '1'],
  ['pcx', 'lvl', '2'],
])('a .%s that is already there is left as it is, with no new .%s', async (mine, other, seed) => {
  const name = join(folder, `patrol-eco-small-${seed}`);
  writeFileSync(`${name}.${mine}`, 'mine');
  const { code, err } = await subhunt('patrol', folder, '--seed', seed, ...RECIPE);
  expect([code, err]).toEqual([
    1,
    expect.stringContaining(`${name}.${mine}: The file is already there.`),
  ]);
  expect(readFileSync(`${name}.${mine}`, 'utf8')).toBe('mine');
  expect(existsSync(`${name}.${other}`)).toBe(false);
});

test.each([
  [['sim', 'patrol', '--size', 'huge'], 'small, medium, large'],
  [['sim', 'covert-1', '--set', 'eco'], "only for the mission 'patrol'"],
  [['patrol', '--today', '--seed', '2'], 'cannot be used with'],
])('%j is refused', async (args, cause) => {
  expect(await subhunt(...args)).toMatchObject({ code: 1, err: expect.stringContaining(cause) });
});
