import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULES_VERSION } from '../../src/game/alligator/sim/step';
import { folder, json, subhunt, write } from './runCommand';

const planFor = async (id) => JSON.parse((await subhunt('plan', id)).out);
const fileOf = (plan) => write('plan.json', JSON.stringify(plan));

test('the suggested plan checks, and sails as the mission does', async () => {
  const file = write('team 1.plan', (await subhunt('plan', 'training-diver')).out);
  expect(await json('check', file)).toMatchObject({
    mission: 'training-diver',
    warnings: [],
    isComplete: true,
  });
  const short = ['--limit', '30'];
  const result = await json('sim', 'training-diver', ...short);
  expect(result).toMatchObject({ outcome: 'timeout', seconds: 30 });
  expect(await json('sim', 'training-diver', '--plan', file, ...short)).toEqual(result);
  expect(await json('sim', file, ...short)).toEqual(result);
});

test('an id is checked as its suggested plan, or as the first patrol', async () => {
  expect(await json('check', 'fleet')).toEqual(await json('check', fileOf(await planFor('fleet'))));
  const { level } = await json('patrol', folder);
  expect(await json('check', 'patrol')).toEqual(await json('check', level));
});

test('a mistyped plan is refused with the place or the field', async () => {
  const comma = write('comma.json', '{\r\n  "version": 1,\r\n}');
  expect((await subhunt('check', comma)).err).toContain('line 3, column 1: The file is not JSON');
  const quoted = fileOf({ ...(await planFor('fleet')), version: '1' });
  expect((await subhunt('check', quoted)).err).toContain("damaged at 'version'");
});

function pipeOf(name, content) {
  const pipe = join(folder, name);
  execFileSync('mkfifo', [pipe]);
  // A reader that has had enough closes its end.
  writeFile(pipe, content).catch(() => {});
  return pipe;
}

test.skipIf(process.platform === 'win32')(
  'a plan may come through a pipe, up to the size of a file',
  async () => {
    const plan = JSON.stringify(await planFor('fleet'));
    expect(await json('check', pipeOf('team', plan))).toEqual(await json('check', 'fleet'));
    const { code, err } = await subhunt('check', pipeOf('flood', ' '.repeat(22e6)));
    expect(code).toBe(1);
    expect(err).toContain('20 MB');
  },
);

test('an unwise plan is in order, and its warnings are told', async () => {
  const plan = await planFor('merrimack');
  const attackRoute = plan.attackRoute.map((waypoint) => ({ ...waypoint, depth: 'surface' }));
  const { code, out } = await subhunt('check', fileOf({ ...plan, attackRoute, returnRoute: [] }));
  expect(code).toBe(0);
  expect(out).toMatch(/Danger on leg \d: in sight of the enemy\./);
  expect(out).toContain('does not end in the home area');
});

test('a won voyage replays to the same hash', async () => {
  const file = join(folder, 'voyage.json');
  const result = await json('sim', 'training-diver', '--record', file);
  expect(result).toMatchObject({ outcome: 'won', cause: 'home' });
  expect(await subhunt('replay', file, '--json')).toEqual({
    code: 0,
    out: JSON.stringify(result),
    err: '',
  });
});

test('the frozen voyage still opens', async () => {
  const file = 'tests/fixtures/voyage-1.json';
  expect(await json('replay', file)).toEqual(JSON.parse(readFileSync(file, 'utf8')).result);
});

test('the rules have not changed without a new rules version', async () => {
  const pinned = `tests/fixtures/voyage-rules-${RULES_VERSION}.json`;
  const { result } = JSON.parse(readFileSync(pinned, 'utf8'));
  expect(await subhunt('replay', pinned, '--json')).toEqual({
    code: 0,
    out: JSON.stringify(result),
    err: '',
  });
});

test.each([
  ["Alligator has no mission 'covert-1'", async () => ['plan', 'covert-1']],
  [
    "plan.json: This plan is for the mission 'gosport', not for 'fleet'",
    async () => ['sim', 'fleet', '--plan', fileOf(await planFor('gosport'))],
  ],
  [
    "plan.json: In this mission 'drive' must be one of: oars",
    async () => ['check', fileOf({ ...(await planFor('merrimack')), drive: 'screw' })],
  ],
  [
    'plan.json: The tug cannot reach',
    async () => [
      'sim',
      fileOf({ ...(await planFor('merrimack')), release: { latitude: 0, longitude: 0 } }),
    ],
  ],
  [
    'cut.json, line 1, column 23: The file is not JSON',
    async () => ['check', write('cut.json', '{"format": "subhunt-pl')],
  ],
])('bad input: %s', async (message, args) => {
  const { code, err } = await subhunt(...(await args()));
  expect(code).toBe(1);
  expect(err).toContain(message);
});
