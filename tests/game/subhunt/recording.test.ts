import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMission } from '../../../scripts/missionFiles';
import { readJson } from '../../../src/game/core/envelope';
import { InputError } from '../../../src/game/core/inputError';
import { toBase64 } from '../../../src/game/core/text';
import { writePcx } from '../../../src/game/subhunt/levels/pictures/writePcx';
import { Autopilot } from '../../../src/game/subhunt/pilot/autopilot';
import { reviewRun } from '../../../src/game/subhunt/playback/review';
import { openRecording } from '../../../src/game/subhunt/recording/format';
import { replay } from '../../../src/game/subhunt/recording/replay';
import { watchRun } from '../../../src/game/subhunt/recording/watchRun';
import { Run } from '../../../src/game/subhunt/run';
import { freezeRun, thawRun } from '../../../src/game/subhunt/savedRun';
import { NO_COMMANDS } from '../../../src/game/subhunt/sim/commands';
import { fight, ship } from '../../support/fight';
import { scenario } from '../../support/scenario';

const FROZEN = new Uint8Array(readFileSync('tests/fixtures/recording-1.json'));
const frozen = (change = {}) => ({ ...readJson(FROZEN), ...change });
const review = async (data) => reviewRun(openRecording(data));
const reviewOf = ({ run }) => review(JSON.parse(JSON.stringify(run.recorder.finish())));

async function recorded(opening) {
  const game = await opening;
  game.run.record();
  return game;
}

describe('a run that is saved and loaded on the way', async () => {
  const setup = {
    ...(await loadMission('covert-3')),
    mission: 'covert-3',
    difficulty: 'hard',
    seed: 2,
  };
  const unbroken = new Run(setup);
  let broken = new Run(setup);
  const pilot = new Autopilot(setup.level.scanChart);
  const hashes = new Map();
  unbroken.record();
  broken.record();
  while (unbroken.state.tick < 1800) {
    if (unbroken.state.tick % 247 === 0) {
      broken = await thawRun(freezeRun(broken), setup);
      hashes.set(unbroken.state.tick, unbroken.result().hash);
    }
    const commands = pilot.command(() => unbroken.read());
    unbroken.advance(commands);
    broken.advance(commands);
  }
  const recording = broken.recorder.finish();
  const text = JSON.stringify(recording);

  test('has the recording of an unbroken one, which replays to its hash', async () => {
    expect(recording).toEqual(unbroken.recorder.finish());
    expect(await replay(openRecording(JSON.parse(text)))).toEqual(unbroken.result());
  });

  test('is watched from the very state that it had then', async () => {
    const leaving = new AbortController();
    const { run } = await watchRun({ text, seconds: 988 / 30, signal: leaving.signal }, () => {});
    expect(run.result().hash).toBe(hashes.get(988));
    expect(run.recorder).toBeNull();
  });

  test('keeps to the chart if the save was made under other rules', async () => {
    const saved = JSON.parse(freezeRun(broken));
    saved.journal.rules = 0;
    const run = await thawRun(JSON.stringify(saved), setup);
    const { obstacle, happenings } = await reviewOf({ run });
    expect(obstacle.problem).toBe('noCommands');
    expect(happenings).toEqual((await reviewOf({ run: unbroken })).happenings);
  });
});

test('the last event is reached although the length of the run is rounded down', async () => {
  const events = [{ ...frozen().events[0], tick: 31 }];
  const { happenings } = await review(
    frozen({ events, result: { ...frozen().result, seconds: 1.03 } }),
  );
  expect(happenings).toMatchObject([{ seconds: 1.03 }]);
});

test.each([
  ['ahead', 'north', 81],
  ['astern', 'north', 99],
  ['wide', 'north', 101.9],
])('a miss %s is noted where it passed, with its target', async (why, vector, bearing) => {
  const game = await recorded(
    scenario(
      `ship{ class=speedboat; location=(${why === 'wide' ? 105 : 80},80); vector=${vector}; state=parked; }`,
    ),
  );
  game.point(bearing).order('launch').wait(26);
  const { happenings, recording } = await reviewOf(game);
  expect(happenings).toMatchObject([
    { type: 'launched', weapon: 'dumb' },
    { type: 'missed', why, weapon: 'dumb', track: { kind: 'speedboat' } },
  ]);
  expect(Math.abs(happenings[1].x - game.state.ships[0].x)).toBeLessThan(80);
  // A straight shot needs only its two ends.
  expect(recording.tracks.find(({ role }) => role === 'shot').fixes).toHaveLength(2);
});

test('a sighting, the guns, the hits and the loss of a ship are all noted', async () => {
  const game = await recorded(fight(ship('destroyer', '(66,80)', '')));
  game.order('sonarActive').until(() => game.events('boatHit').length > 0, 90);
  game.state.ships[0].hitPoints = 1;
  game.arm('stinger');
  const [{ x, y }] = game.state.ships;
  game
    .point((Math.atan2(x - game.boat.x, game.boat.y - y) * 180) / Math.PI)
    .order('launch')
    .wait(4);
  const { happenings, sightings, lostAt, recording } = await reviewOf(game);
  const named = happenings.map(({ type, track, why }) => `${type} ${track?.kind ?? why}`);
  expect(named).toEqual(
    expect.arrayContaining(['spotted destroyer', 'harmed shell', 'sunk destroyer']),
  );
  expect(sightings[0][0]).toBe(happenings[0].seconds);
  expect([...lostAt.keys()].map(({ kind }) => kind)).toEqual(['destroyer']);
  expect(recording.fire.map((each) => each[3])).toContain('gun');
});

test('a vessel that arrives later has a track from then on', async () => {
  const game = await recorded(
    scenario(
      `${ship('derrick', '(90,80)', 'name="Rig";')} reinforcement{ class=jetski; source="Rig"; every=5; limit=1; }`,
    ),
  );
  const { tracks } = game.wait(8).run.recorder.finish();
  const vessels = tracks.filter(({ role }) => role === 'enemy');
  expect(vessels.map(({ kind }) => kind)).toEqual(['derrick', 'speedboat', 'jetski']);
  expect(vessels[2].fixes[0][0]).toBeGreaterThanOrEqual(150);
});

test('hours of restless hands among moving ships stay within the limit on a file', async () => {
  const run = new Run({
    ...(await loadMission('covert-3')),
    mission: 'covert-3',
    difficulty: 'easy',
    seed: 1,
  });
  const recorder = run.record();
  // Only the recorder is driven: the rules would take a minute.
  const pass = (ticks) => {
    for (let left = ticks; left > 0; left--) {
      const tick = ++run.state.tick;
      run.state.ships.forEach((each) => (each.x = tick % 4999));
      recorder.note({ ...NO_COMMANDS, rudder: -15 - (tick % 2), planes: -16, periscope: -16 }, []);
    }
    return recorder.finish();
  };
  const longest = pass(400_000);
  expect(longest.commands).toHaveLength(400_000);
  expect(longest.sampleTicks).toBeGreaterThan(30);
  expect(JSON.stringify(longest).length).toBeLessThan(11_000_000);
  expect(await review(pass(1))).toMatchObject({ obstacle: { problem: 'noCommands' } });
});

describe('a recording from other rules', () => {
  test('opens with orders, vessels, events and a level that are unknown today', async () => {
    const { tracks, events, level } = frozen();
    const { obstacle, happenings, chart } = await review(
      frozen({
        rules: 99,
        commands: [[1, 0, 99, 0, 'cloak']],
        level: { ...level, text: 'hovercraft{' },
        tracks: tracks.map((track) => ({ ...track, kind: 'hovercraft', role: 'pirate' })),
        events: [...events, { tick: 5, type: 'toString', x: 0, y: 0 }],
      }),
    );
    expect(obstacle).toMatchObject({ problem: 'otherRules', values: { recorded: 99 } });
    expect(happenings).toHaveLength(events.length);
    expect(chart.width).toBeGreaterThan(0);
  });

  test('opens on plain sea if its map cannot be read', async () => {
    const data = frozen({ rules: 99, level: { text: '', map: 'AAAA' } });
    expect(await review(data)).toMatchObject({ chart: null });
  });
});

test('under today’s rules, an unknown order keeps it to the chart and is refused by the command', async () => {
  const data = frozen({ commands: [[1, 0, 0, 0, 'cloak']] });
  const fault = { problem: 'damaged', values: { field: 'commands.0' } };
  expect((await review(data)).obstacle).toMatchObject(fault);
  await expect(replay(openRecording(data))).rejects.toMatchObject(fault);
});

test.each([
  ['tooLarge', ({ level }) => ({ level: { ...level, text: ' '.repeat(1_100_000) } })],
  ['tooManyVessels', ({ tracks }) => ({ tracks: Array(501).fill(tracks[0]) })],
  [
    'mapTooLarge',
    ({ level }) => {
      const picture = { width: 2049, height: 1, colours: new Uint32Array(2049) };
      return { level: { ...level, map: toBase64(writePcx(picture)) } };
    },
  ],
  ['damaged', () => ({ boat: [] })],
  ['newerFormat', () => ({ version: 2 })],
])('%s is refused, whatever the rules', async (problem, change) => {
  await expect(review(frozen({ rules: 99, ...change(frozen()) }))).rejects.toMatchObject({
    problem,
  });
});

test('any damage gives a recording or a named fault', () => {
  fc.assert(
    fc.property(fc.nat(FROZEN.length - 1), fc.nat(255), (at, byte) => {
      let outcome;
      try {
        outcome = openRecording(readJson(FROZEN.with(at, byte)));
      } catch (error) {
        outcome = error;
      }
      expect(outcome instanceof InputError || outcome.version === 1).toBe(true);
    }),
    { seed: 11, numRuns: 200 },
  );
});
