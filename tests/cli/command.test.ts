import { copyFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { namesOf } from '../../src/cli/serve';
import { RULES_VERSION } from '../../src/game/subhunt/sim/step';
import { enterFolder, folder, json, subhunt, write } from './runCommand';

const FROZEN = 'tests/fixtures/recording-1.json';
const frozen = () => JSON.parse(readFileSync(FROZEN, 'utf8'));

test('missions lists them as text and as JSON', async () => {
  expect(await json('missions')).toEqual([
    ...['covert', 'nemesis', 'eco', 'leviathan']
      .flatMap((set) => [1, 2, 3].map((number) => `${set}-${number}`))
      .map((id) => ({ id, game: 'subhunt' })),
    ...[
      'training-diver',
      'training-manhole',
      'hampton-roads',
      'merrimack',
      'appomattox',
      'drewrys-bluff',
      'gosport',
      'charleston',
      'british-blockade',
      'union-blockade',
      'fleet',
    ].map((id) => ({ id, game: 'alligator' })),
  ]);
  expect((await subhunt('missions')).out).toContain('covert-2\tsubhunt\tThe Narrows');
});

describe('sim', () => {
  test('defaults to medium, seed 1 and the autopilot', async () => {
    const result = await json('sim', 'covert-1', '--limit', '30');
    expect(result).toEqual({
      outcome: 'timeout',
      cause: 'timeLimit',
      seconds: 30,
      hash: expect.stringMatching(/^[\da-f]{16}$/),
    });
    expect(
      await json(
        'sim',
        'covert-1',
        '--limit',
        '30',
        '--difficulty',
        'medium',
        '--seed',
        '1',
        '--pilot',
        'auto',
      ),
    ).toEqual(result);
  });

  test('tells a win in words, and exits with 0 on a loss too', async () => {
    expect((await subhunt('sim', 'covert-1', '--difficulty', 'easy')).out).toMatch(
      /^Won after [\d.]+ s \(enemiesSunk\)/,
    );
    expect(
      await subhunt('sim', 'covert-3', '--difficulty', 'hard', '--pilot', 'idle'),
    ).toMatchObject({ code: 0, out: expect.stringMatching(/^Lost/), err: '' });
  });

  test('plays a level file with its map beside it', async () => {
    copyFileSync('public/missions/covert-2.png', join(folder, 'covert-2.png'));
    const copy = write('my level.lvl', readFileSync('public/missions/covert-2.lvl'));
    expect(await json('sim', copy, '--limit', '20')).toEqual(
      await json('sim', 'covert-2', '--limit', '20'),
    );
  });
});

test('an id means the mission, also beside a recording of that name', async () => {
  enterFolder();
  for (const id of ['covert-1', 'patrol', 'training-diver']) {
    const result = await json('sim', id, '--limit', '1', '--record', id);
    expect(await json('sim', id, '--limit', '1')).toEqual(result);
  }
  expect(await json('check', 'covert-1')).toMatchObject({ width: 320 });
});

test('a plan file may have the name of its mission', async () => {
  enterFolder();
  write('merrimack', JSON.stringify({ ...(await json('plan', 'merrimack')), drive: 'screw' }));
  const { err } = await subhunt('sim', 'merrimack', '--plan', 'merrimack', '--limit', '1');
  expect(err).toContain("'drive' must be one of: oars");
});

describe('replay', () => {
  test.each([
    ['to the end', []],
    ['cut short', ['--limit', '50']],
  ])('gives the result of a run recorded %s', async (_, limit) => {
    const file = join(folder, 'run.json');
    const result = await json(
      'sim',
      'covert-2',
      '--difficulty',
      'hard',
      '--seed',
      '9',
      '--record',
      file,
      ...limit,
    );
    expect(await subhunt('replay', file, '--json')).toEqual({
      code: 0,
      out: JSON.stringify(result),
      err: '',
    });
  });

  test('opens the frozen sample of format 1', async () => {
    expect(await json('replay', FROZEN)).toEqual(frozen().result);
  });

  test('the rules have not changed without a new rules version', async () => {
    const pinned = `tests/fixtures/rules-${RULES_VERSION}.json`;
    const { rules, result } = JSON.parse(readFileSync(pinned, 'utf8'));
    expect(rules).toBe(RULES_VERSION);
    expect(await subhunt('replay', pinned, '--json')).toEqual({
      code: 0,
      out: JSON.stringify(result),
      err: '',
    });
  });

  test('of a recording from other rules gives its recorded result, and says so', async () => {
    const { code, out, err } = await subhunt(
      'replay',
      write('old.json', JSON.stringify({ ...frozen(), rules: 0 })),
      '--json',
    );
    expect([code, JSON.parse(out)]).toEqual([0, frozen().result]);
    expect(err).toContain('was made under rules 0');
  });

  test('plays the commands, and does not just repeat the result', async () => {
    const { out, err } = await subhunt(
      'replay',
      write('edited.json', JSON.stringify({ ...frozen(), rules: RULES_VERSION, commands: [] })),
      '--json',
    );
    expect(JSON.parse(out).hash).not.toBe(frozen().result.hash);
    expect(err).toContain('It has been changed');
  });

  test('reads a recording that an editor has saved again', async () => {
    const resaved = Buffer.from(
      `\uFEFF${JSON.stringify(frozen(), null, 2).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    expect(await json('replay', write('resaved.json', resaved))).toEqual(frozen().result);
  });
});

test.each([
  [
    () => ['sim', 'covert-9'],
    /^covert-9: There is no such mission or file\. The missions are: covert-1/,
  ],
  [() => ['sim', 'gone.lvl'], /^gone\.lvl: There is no such file\.$/],
  [() => ['sim', folder], /could not be read \(EISDIR\)/],
  [
    () => ['sim', write('bad.lvl', 'map="a.png";\nlight dawn;')],
    /bad\.lvl, line 2, column 7: Expected '='/,
  ],
  [() => ['sim', write('self.lvl', 'map="self.lvl";')], /^self\.lvl: The map is not a PNG/],
  [() => ['sim', 'covert-1', '--difficulty', 'brutal'], /easy, medium, hard/],
  [() => ['sim', 'covert-1', '--seed', '1.5'], /--seed.*whole number from 0 to 4294967295/],
  [
    () => ['sim', 'covert-1', '--limit', '1', '--record', join(folder, 'no/such.json')],
    /such\.json: The file could not be written \(ENOENT\)/,
  ],
  [() => ['replay', write('empty.json', '')], /empty\.json: The file is not JSON/],
  [() => ['replay', write('null.json', 'null')], /not of the kind 'subhunt-recording'/],
  [
    () => ['replay', write('new.json', JSON.stringify({ ...frozen(), version: 99 }))],
    /has format 99/,
  ],
  [
    () => ['replay', write('seed.json', JSON.stringify({ ...frozen(), seed: -1 }))],
    /damaged at 'seed'/,
  ],
  [() => ['replay', write('huge.json', ' '.repeat(21 * 1024 * 1024))], /limit of 20 MB/],
  [() => ['simulate'], /There is no command 'simulate'/],
])('bad input %#: exit 1, one line on standard error', async (args, message) => {
  const { code, out, err } = await subhunt(...args());
  expect([code, out]).toEqual([1, '']);
  expect(err.split('\n')).toEqual([expect.stringMatching(message)]);
});

test('a port that is taken is named', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await new Promise((resolve) => squatter.once('listening', resolve));
  const { port } = squatter.address();
  expect(await subhunt('--port', String(port))).toMatchObject({
    code: 1,
    err: expect.stringContaining(`port ${port} (EADDRINUSE)`),
  });
});

test('a server for the classroom names an address that the class can open', () => {
  const lo = [{ family: 'IPv4', internal: true, address: '127.0.0.1' }];
  const wifi = [
    { family: 'IPv6', internal: false, address: '2001:db8::7' },
    { family: 'IPv4', internal: false, address: '192.0.2.7' },
  ];
  expect(namesOf('0.0.0.0', { lo, wifi })).toEqual(['192.0.2.7']);
  expect(namesOf('0.0.0.0', { lo })).toEqual(['127.0.0.1']);
  expect(namesOf('', { lo, wifi })).toEqual(['192.0.2.7']);
  expect(namesOf('::1', { lo, wifi })).toEqual(['[::1]']);
});

test('a file of another kind is sent to where it belongs', async () => {
  const { err } = await subhunt('replay', write('a.json', '{"format":"subhunt-plan","version":1}'));
  expect(err).toContain('It is a plan');
});
