import { suggestedPlan } from '../../src/game/alligator/plan/newPlan';
import { loadTheatre } from '../../src/game/alligator/raids/loadTheatre';
import { sailOut } from '../../src/game/alligator/sailOut';
import { Voyage } from '../../src/game/alligator/voyage';
import { RAID_IDS, type RaidId } from '../../src/game/missions';
import { readAsset } from '../missionFiles';
import type { Bench, Trial } from './frames';

/** In the order of Change View. */
const STATIONS = ['tower', 'captain', 'chart', 'compass', 'outside'] as const;

/** Long enough for the quality to find its tier. */
const SETTLING_MILLISECONDS = 8000;

/** She is rowed on the surface, where there is most to draw, unless the helmsman takes her down. */
function trialOf(mission: RaidId, station: (typeof STATIONS)[number], isSubmerged = false): Trial {
  return {
    mission,
    viewport: { width: 1280, height: 720 },
    view: isSubmerged ? `${station}, submerged` : station,
    link: `#/sail/${mission}?difficulty=hard`,
    worldCanvas: 0,
    async settle(page) {
      // The first press ends the tow.
      for (let press = 0; press <= STATIONS.indexOf(station); press++) {
        await page.keyboard.press('Enter');
      }
      await page.keyboard.press('Digit4');
      if (isSubmerged) {
        await page.keyboard.press('KeyR');
      }
      await page.waitForTimeout(SETTLING_MILLISECONDS * (isSubmerged ? 4 : 1));
    },
  };
}

/** The demo sails to its first charge, which the camera cuts to. */
function blastIn(mission: RaidId): Trial {
  return {
    ...trialOf(mission, 'outside'),
    view: 'a blast',
    link: `#/demo/${mission}`,
    async settle(page) {
      // Any key turns the sound on.
      await page.keyboard.press('Shift');
      await page.waitForFunction(() => window.subhunt.status()?.shotsFired, null, { timeout: 0 });
    },
  };
}

export const alligator: Bench = {
  game: 'alligator',
  missions: RAID_IDS,
  targets: { leastShare: 0.5, mostRefreshes: 5 },
  trials: [
    ...(['tower', 'captain', 'chart', 'outside'] as const).map((station) =>
      trialOf('gosport', station),
    ),
    trialOf('appomattox', 'tower'),
    trialOf('appomattox', 'outside'),
    blastIn('appomattox'),
    trialOf('charleston', 'tower'),
    trialOf('training-diver', 'outside'),
    trialOf('training-diver', 'outside', true),
  ],
  async *rules() {
    for (const mission of ['gosport', 'fleet'] as const) {
      const theatre = await loadTheatre(mission, readAsset);
      const plan = suggestedPlan(theatre.raid);
      yield {
        mission,
        async play(seed) {
          const voyage = await Voyage.launch({ theatre, plan, difficulty: 'medium', seed });
          const result = sailOut(voyage, { pilot: 'auto' });
          voyage.dispose();
          return result;
        },
      };
    }
  },
};
