import { test as base, expect, type Page } from '@playwright/test';
import { subhunt } from './command';
import { spareFrames } from './pace';

export { expect };

export const EASY = '/#/play/covert-1?difficulty=easy';
/** For `replaceLevel`: the first shot wins. */
export const POINT_BLANK =
  'submarine{ location=(60,128); vector=east; } ship{ class=speedboat; location=(72,128); state=parked; }';

function drive(page: Page) {
  const status = () => page.evaluate(() => window.subhunt.status());
  const game = {
    status,
    async open(link) {
      await page.goto(link);
      await game.wait(0.1);
    },
    /** Waits for seconds of game time, however slow the machine. */
    async wait(seconds) {
      const goal = ((await status())?.tick ?? 0) + seconds * 30;
      await page.waitForFunction((tick) => Number(window.subhunt.status()?.tick) >= tick, goal);
    },
    async hold(key, seconds) {
      await page.keyboard.down(key);
      await game.wait(seconds);
      await page.keyboard.up(key);
    },
    setHidden: (isHidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, isHidden),
    /** Serves these blocks on the first mission's map, in place of its own text. */
    replaceLevel: (blocks) =>
      page.route('**/covert-1.lvl', (route) =>
        route.fulfill({ body: `map="covert-1.png"; ${blocks}` }),
      ),
    /** Exports the replay on the screen, and gives what `subhunt replay` makes of it. */
    async replayInNode() {
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Export' }).click();
      return subhunt('replay', await (await download).path());
    },
    hud: page.getByRole('log'),
  };
  return game;
}

/** Every test also fails on an exception, a breach of the security policy or a request to another origin. */
export const test = base.extend<{ game: ReturnType<typeof drive> }>({
  game: [
    async ({ page, baseURL }, run) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(String(error.stack)));
      page.on(
        'console',
        (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
      );
      page.on(
        'request',
        (request) => request.url().startsWith(String(baseURL)) || faults.push(request.url()),
      );
      await page.addInitScript(spareFrames);
      await run(drive(page));
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
