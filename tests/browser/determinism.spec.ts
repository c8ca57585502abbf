import { MISSIONS } from '../../src/game/missions';
import { subhunt } from './command';
import { expect, test } from './game';
import { withNoisyReadback } from './quirks';

const sim = (...words) => subhunt('sim', ...words);

/** Hands the page's frames to the test, which says how much time each one covers. */
function takeOverFrames() {
  let waiting: FrameRequestCallback[] = [];
  let now = performance.now();
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (milliseconds) => {
    const due = waiting;
    waiting = [];
    now += milliseconds;
    due.forEach((callback) => callback(now));
  };
}

async function openStill(page, link) {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.addInitScript(takeOverFrames);
  await page.goto(link);
  await expect.poll(() => page.evaluate(() => window.subhunt.status())).not.toBeNull();
}

/** Runs frames up to a tick or to the end, yielding now and then so that the canvases are flushed. */
function runUntil(page, tick, milliseconds) {
  return page.evaluate(
    async ([goal, frame]) => {
      let status = window.subhunt.status();
      for (let count = 0; status.tick < goal && !status.outcome; count++) {
        window.runFrame(frame);
        status = window.subhunt.status();
        await (count % 5 === 0 ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve());
      }
      return status;
    },
    [tick, milliseconds],
  );
}

test('the demo, drawn in Chromium to its end, has the hash of the same seed in Node', async ({
  page,
}) => {
  const { outcome, cause, hash, seconds } = sim('covert-3', '--difficulty', 'hard', '--seed', '2');
  await openStill(page, '/#/demo/covert-3?difficulty=hard&seed=2');
  const status = await runUntil(page, Infinity, 250);
  expect(status).toMatchObject({ outcome, cause, hash, tick: Math.round(seconds * 30) });
  expect(status.framesDrawn).toBeGreaterThan(status.tick / 8);
});

for (const { id } of MISSIONS) {
  test(`${id} loads, draws, and after 20 s has the hash that it has in Node`, async ({ page }) => {
    await page.addInitScript(withNoisyReadback);
    await openStill(page, `/#/demo/${id}?difficulty=hard`);
    const { tick, hash } = await runUntil(page, 600, 250);
    expect(hash).toBe(sim(id, '--difficulty', 'hard', '--limit', String(tick / 30)).hash);
  });
}

for (const hertz of [30, 144]) {
  test(`drawing all three views at ${hertz} Hz leaves the hash alone`, async ({ page }) => {
    // Two runs get the same orders on the same ticks; only the second is looked at in every way.
    const hashes: string[] = [];
    for (const displayKeys of [
      [],
      ['Enter', 'KeyN', 'KeyO', 'KeyZ', 'KeyL', 'Minus', 'Backquote'],
    ]) {
      const frame = displayKeys.length > 0 ? 1000 / hertz : 1000 / 60;
      await page.goto('about:blank');
      await openStill(page, '/#/play/covert-3?difficulty=hard&seed=4');
      await page.keyboard.press('Digit5');
      for (const [index, key] of displayKeys.entries()) {
        await runUntil(page, 10 * (index + 1), frame);
        await page.keyboard.press(key);
      }
      await runUntil(page, 90, frame);
      await page.keyboard.press('Space');
      const status = await runUntil(page, 150, frame);
      expect(status).toMatchObject({ tick: 150, shotsFired: 1 });
      hashes.push(status.hash);
    }
    expect(hashes[1]).toBe(hashes[0]);
  });
}

test('the game speed changes how many frames a run takes, and not its hash', async ({ page }) => {
  const runs = [];
  for (const gameSpeed of [0.5, 1.5]) {
    await page.goto('/icon.svg');
    await page.evaluate(
      (changes) =>
        localStorage.setItem('subhunt.settings', JSON.stringify({ version: 1, changes })),
      { gameSpeed },
    );
    await openStill(page, '/#/play/covert-3?difficulty=hard&seed=4');
    await page.keyboard.press('KeyF');
    runs.push(await runUntil(page, 90, 200));
  }
  const [slow, fast] = runs;
  expect(fast).toMatchObject({ tick: 90, hash: slow.hash });
  expect(slow.framesDrawn - fast.framesDrawn).toBe(20);
});
