// Ways to spend less of the machine's time on frames than a player would.
import { expect, type Page } from '@playwright/test';

/** While `wait` is pending, each frame covers all the game time that it may. */
export async function hurried(page: Page, wait: () => Promise<unknown>) {
  await page.evaluate(() => {
    if (window.isHurried === undefined) {
      const request = window.requestAnimationFrame.bind(window);
      let gained = 0;
      window.requestAnimationFrame = (callback) =>
        request((now) => callback(now + (gained += window.isHurried ? 250 : 0)));
    }
    window.isHurried = true;
  });
  await wait();
  await page.evaluate(() => (window.isHurried = false));
}

/** The sea would take most of a small machine. So frames stop on request, and each covers all the time that it may. */
export function rationFrames() {
  const request = window.requestAnimationFrame.bind(window);
  // The game's loop is the callback that keeps coming back; react-aria needs frames too.
  const seen = new WeakSet();
  let hurry = 0;
  window.isDrawing = true;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (window.isDrawing || !seen.has(callback)) {
        seen.add(callback);
        callback(now + (hurry += 250));
      } else {
        setTimeout(() => window.requestAnimationFrame(callback), 100);
      }
    });
}

/** Hurries a mission to its end, and gives the result's dialog. */
export async function resultOf(page: Page, name: string) {
  const result = page.getByRole('dialog', { name });
  await hurried(page, () => expect(result).toBeVisible({ timeout: 60_000 }));
  return result;
}
