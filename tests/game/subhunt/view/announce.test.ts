import { expect, test } from 'vitest';
import { Autopilot } from '../../../../src/game/subhunt/pilot/autopilot';
import { Run } from '../../../../src/game/subhunt/run';
import { announce } from '../../../../src/game/subhunt/view/announce';
import { cueOf } from '../../../../src/game/subhunt/view/sound/cues';
import { createI18n } from '../../../../src/locales/i18n';
import { loadMission } from '../../../../scripts/missionFiles';

async function eventsOf(mission) {
  const loaded = await loadMission(mission);
  const run = new Run({ ...loaded, mission, difficulty: 'hard', seed: 1 });
  const pilot = new Autopilot(loaded.level.scanChart);
  const heard = [];
  while (!run.state.ending && run.state.tick < 12_000) {
    for (const event of run.advance(pilot.command(() => run.read()))) {
      const sound = cueOf(event, { ...run.state.boat, isSubmerged: false })?.sound;
      heard.push({ type: event.type, sound, message: announce(event, run.read()) });
    }
  }
  return heard;
}

const FIGHTS = (
  await Promise.all(['covert-2', 'nemesis-3', 'eco-3', 'leviathan-3'].map(eventsOf))
).flat();

test.each(['en', 'de'])('every line of four hard fights is a whole sentence in %s', (language) => {
  const t = createI18n(language).getFixedT(null, 'hud');
  const keys = new Proxy({}, { get: () => 'K' });
  const lines = new Set<string>(
    FIGHTS.flatMap(({ message }) =>
      message ? [t(message.key, { replace: { ...message.values, keys } })] : [],
    ),
  );
  expect(lines.size).toBeGreaterThan(80);
  expect(
    [...lines].filter(
      (line) => /[{$]|undefined|\w\.\w/.test(line) || !/^\p{Lu}.*[.!]$/u.test(line),
    ),
  ).toEqual([]);
});

test('a sound goes without a line only if it is scenery, or another line has its news', () => {
  const wordless = FIGHTS.filter(({ sound, message }) => sound && !message).map(({ type }) => type);
  const excused = new Set([
    'ping',
    'tube',
    'blast',
    'shellSplash',
    'thrownSplash',
    'vesselSunk',
    'creatureSurfaced',
    'creatureDived',
  ]);
  expect(wordless.length).toBeGreaterThan(0);
  expect(wordless.filter((type) => !excused.has(type))).toEqual([]);
});
