import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/game/core/inputError';
import { playOut } from '../../../src/game/subhunt/playOut';
import { readRecording } from '../../../src/game/subhunt/recording/format';
import { Recorder } from '../../../src/game/subhunt/recording/recorder';
import { ship } from '../../support/fight';
import { scenario } from '../../support/scenario';

const FROZEN = new Uint8Array(readFileSync('tests/fixtures/recording-1.json'));

test('a recording holds a track, a sample a second, that needs no rules to be drawn', () => {
  const { track, vessels, ticks } = readRecording(FROZEN);
  expect(track.map(({ tick }) => tick)).toEqual(
    Array.from({ length: ticks / 30 + 1 }, (_, second) => second * 30),
  );
  expect(track[0].ships.map(([id]) => id)).toEqual(vessels.map(({ id }) => id));
  expect(track.some(({ shots }) => shots.length > 0)).toBe(true);
});

test('a vessel that arrives later has its class in the recording too', async () => {
  const { run } = await scenario(
    `${ship('derrick', '(90,80)', 'name="Rig";')} reinforcement{ class=jetski; source="Rig"; every=5; limit=1; }`,
  );
  const recorder = new Recorder(run);
  playOut(run, { pilot: 'idle', limitSeconds: 8, recorder });
  const { vessels, track } = recorder.finish();
  expect(vessels.map((vessel) => vessel.class)).toEqual(['derrick', 'speedboat', 'jetski']);
  expect(track.at(-1).ships.map(([id]) => id)).toEqual(vessels.map(({ id }) => id));
});

test('any damage gives a recording or a named fault', () => {
  fc.assert(
    fc.property(fc.nat(FROZEN.length - 1), fc.nat(255), (at, byte) => {
      let outcome;
      try {
        outcome = readRecording(FROZEN.with(at, byte));
      } catch (error) {
        outcome = error;
      }
      expect(outcome instanceof InputError || outcome.version === 1).toBe(true);
    }),
    { seed: 11, numRuns: 200 },
  );
});
