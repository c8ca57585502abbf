import type { Browser, Page } from '@playwright/test';
import { type ProcessorTime, readProcessorTime } from './processorTime';

const MEASURED_SECONDS = 10;

export interface Trial {
  mission: string;
  viewport: { width: number; height: number };
  view: string;
  link: string;
  /** Which canvas holds the picture whose size follows the machine. */
  worldCanvas: number;
  /** Brings the running mission to what is to be timed. */
  settle: (page: Page) => Promise<void>;
}

interface Played {
  seconds: number;
}

/** What is measured of one game. */
export interface Bench {
  game: string;
  missions: readonly string[];
  trials: Trial[];
  /** Of an empty page's frame rate, and for the 99th percentile frame. */
  targets: { leastShare: number; mostRefreshes: number };
  rules: () => AsyncIterable<{ mission: string; play: (seed: number) => Played | Promise<Played> }>;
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

interface Measured extends Pace {
  commitsPerSecond: number;
  backdrop: string;
  eachFrame: ProcessorTime;
}

export async function measureView(
  browser: Browser,
  site: string,
  { viewport, link, worldCanvas, settle }: Trial,
): Promise<Measured> {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(COUNT_COMMITS);
  await page.goto(site + link);
  await page.waitForFunction(() => window.subhunt.status()?.framesDrawn);
  await settle(page);
  const commitsBefore = await page.evaluate<number>('commits');
  const before = await readProcessorTime(browser);
  const pace = await measurePace(page);
  const after = await readProcessorTime(browser);
  const commits = (await page.evaluate<number>('commits')) - commitsBefore;
  const backdrop = await page
    .locator('canvas')
    .nth(worldCanvas)
    .evaluate((canvas: HTMLCanvasElement) => `${canvas.width}x${canvas.height}`);
  await page.close();
  const frames = pace.framesPerSecond * MEASURED_SECONDS;
  const eachFrame = {
    page: (after.page - before.page) / frames,
    graphics: (after.graphics - before.graphics) / frames,
  };
  return { ...pace, commitsPerSecond: commits / MEASURED_SECONDS, backdrop, eachFrame };
}
