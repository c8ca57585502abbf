import { expect, test } from 'vitest';
import { Autopilot } from '../../../../src/game/subhunt/pilot/autopilot';
import { Run } from '../../../../src/game/subhunt/run';
import { announce } from '../../../../src/game/subhunt/view/announce';
import { createI18n } from '../../../../src/locales/i18n';
import { loadMission } from '../../../../scripts/missionFiles';

test.each(['en', 'de'])(
  'every line of a hard fight is a whole sentence in %s',
  async (language) => {
    const t = createI18n(language).getFixedT(null, 'hud');
    const keys = new Proxy({}, { get: () => 'K' });
    const run = new Run({
      ...(await loadMission('covert-2')),
      mission: 'covert-2',
      difficulty: 'hard',
      seed: 1,
    });
    const pilot = new Autopilot(run.waters.chart);
    const lines = new Set<string>();
    while (!run.state.ending && run.state.tick < 18_000) {
      for (const event of run.advance(pilot.command(() => run.read()))) {
        const message = announce(event, run.read());
        if (message) {
          lines.add(t(message.key, { replace: { ...message.values, keys } }));
        }
      }
    }
    expect(lines.size).toBeGreaterThan(30);
    expect(
      [...lines].filter(
        (line) => /[{$]|undefined|\w\.\w/.test(line) || !/^\p{Lu}.*[.!]$/u.test(line),
      ),
    ).toEqual([]);
  },
);
