import type { Browser, Page } from '@playwright/test';
import type { MissionId } from '../../src/game/missions';

const MEASURED_SECONDS = 10;
/** Long enough for the backdrop to find its size, and for the first ship to be on fire. */
const SETTLING_TICKS = 450;

export type View = 'panel' | 'periscope' | 'camera';

export interface Trial {
  viewport: { width: number; height: number };
  mission: MissionId;
  view: View;
}

export interface Pace {
  framesPerSecond: number;
  slowestPercentMilliseconds: number;
}

export async function measurePace(page: Page): Promise<Pace> {
  // As text, since tsx adds helpers to a function that the page does not have.
  const gaps = await page.evaluate<number[]>(`new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (time < times[0] + ${MEASURED_SECONDS * 1000}) requestAnimationFrame(note);
      else resolve(times.slice(1).map((each, index) => each - times[index]));
    });
  })`);
  gaps.sort((one, other) => one - other);
  return {
    framesPerSecond: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
    slowestPercentMilliseconds: gaps[Math.floor(gaps.length * 0.99)],
  };
}

/** React reports each commit to whatever poses as its developer tools. */
const COUNT_COMMITS = `window.commits = 0;
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => window.commits++ };`;

export async function measureView(
  browser: Browser,
  site: string,
  { viewport, mission, view }: Trial,
): Promise<Pace & { commitsPerSecond: number; backdrop: string }> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(COUNT_COMMITS);
  await page.goto(`${site}#/${view === 'camera' ? 'play' : 'demo'}/${mission}?difficulty=hard`);
  await page.waitForFunction(() => window.subhunt.status());
  // Any key turns the sound on.
  await page.keyboard.press({ panel: 'KeyQ', periscope: 'Enter', camera: 'Digit5' }[view]);
  await page.waitForFunction(
    (ticks) => Number(window.subhunt.status()?.tick) > ticks,
    SETTLING_TICKS,
  );
  if (view === 'camera') {
    await page.keyboard.press('Space');
    await page.keyboard.down('ArrowUp');
    await page.waitForTimeout(5000);
  }
  const commitsBefore = await page.evaluate<number>('commits');
  const pace = await measurePace(page);
  const commits = (await page.evaluate<number>('commits')) - commitsBefore;
  const backdrop = await page
    .locator('canvas')
    .nth(1)
    .evaluate((canvas: HTMLCanvasElement) => `${canvas.width}x${canvas.height}`);
  await page.close();
  return { ...pace, commitsPerSecond: commits / MEASURED_SECONDS, backdrop };
}
