import { MISSIONS } from '../../src/game/missions';
import { playOut } from '../../src/game/subhunt/playOut';
import { Run } from '../../src/game/subhunt/run';
import { loadMission } from '../missionFiles';
import type { Bench, Trial } from './frames';

const LAPTOP = { width: 1366, height: 768 };
const DESKTOP = { width: 1920, height: 1080 };
const VIEW_KEYS = { panel: 'KeyQ', periscope: 'Enter', camera: 'Digit5' };
const FINALE = 'leviathan-3';

/** Long enough for the backdrop to find its size, and for the first ship to be on fire. */
const SETTLING_TICKS = 450;

function trialOf(
  mission: string,
  viewport: Trial['viewport'],
  view: keyof typeof VIEW_KEYS,
): Trial {
  return {
    mission,
    viewport,
    view,
    link: `#/${view === 'camera' ? 'play' : 'demo'}/${mission}?difficulty=hard`,
    worldCanvas: 1,
    async settle(page) {
      // Any key turns the sound on.
      await page.keyboard.press(VIEW_KEYS[view]);
      await page.waitForFunction(
        (ticks) => Number(window.subhunt.status()?.tick) > ticks,
        SETTLING_TICKS,
      );
      if (view === 'camera') {
        await page.keyboard.press('Space');
        await page.keyboard.down('ArrowUp');
        await page.waitForTimeout(5000);
      }
    },
  };
}

/** Every view of the last mission, then every other mission's console. */
export const subhunt: Bench = {
  game: 'subhunt',
  missions: MISSIONS.map(({ id }) => id),
  targets: { leastShare: 0.95, mostRefreshes: 2 },
  trials: [
    ...[LAPTOP, DESKTOP].flatMap((viewport) =>
      (['panel', 'periscope', 'camera'] as const).map((view) => trialOf(FINALE, viewport, view)),
    ),
    ...MISSIONS.filter(({ id }) => id !== FINALE).map(({ id }) => trialOf(id, DESKTOP, 'panel')),
  ],
  async *rules() {
    const loaded = await loadMission(FINALE);
    yield {
      mission: FINALE,
      play: (seed) =>
        playOut(new Run({ ...loaded, mission: FINALE, difficulty: 'hard', seed }), {
          pilot: 'auto',
        }),
    };
  },
};
