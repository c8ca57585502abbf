// Ways to spend less of the machine's time on frames than a player would.
import { expect, type Page } from '@playwright/test';

/** A test that waits for game time needs few frames, and the one beside it needs the processor. */
export function spareFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Set();
  let lastId = 0;
  let running = null;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    waiting.add(id);
    const run = (now) => {
      if (waiting.delete(id)) {
        running = callback;
        callback(now);
        running = null;
      }
    };
    // Only a loop, which asks for itself, is held back.
    if (callback === running && !window.wantsEveryFrame) {
      setTimeout(() => request(run), 50);
    } else {
      request(run);
    }
    return id;
  };
}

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
