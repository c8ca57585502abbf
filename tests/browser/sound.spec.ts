import { EASY, expect, test } from './game';

/** Notes every audio context, and counts the sounds that are begun. */
function listenIn() {
  window.heard = { contexts: [], sounds: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts.push(this);
    }
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = Reflect.get(prototype, 'start');
    prototype.start = function (...timing) {
      window.heard.sounds += this.context instanceof OfflineAudioContext ? 0 : 1;
      start.apply(this, timing);
    };
  }
  // To Chromium, whatever a test does in the page is a gesture.
  Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
}

const heard = (page) =>
  page.evaluate(() => ({
    states: window.heard.contexts.map(({ state }) => state),
    sounds: window.heard.sounds,
  }));

test('sound waits for the first gesture, and a hidden tab is silent and still', async ({
  page,
  game,
}) => {
  await page.addInitScript(listenIn);
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    window.skipped = 0;
    window.requestAnimationFrame = (callback) => request((now) => callback(now + window.skipped));
  });
  await game.open(EASY);
  expect(await heard(page)).toEqual({ states: [], sounds: 0 });
  await page.keyboard.press('KeyA');
  await expect.poll(() => heard(page)).toMatchObject({ states: ['running'] });
  await expect.poll(async () => (await heard(page)).sounds).toBeGreaterThan(0);

  await game.setHidden(true);
  await expect.poll(() => heard(page)).toMatchObject({ states: ['suspended'] });
  const [{ tick, hash }, silent] = [await game.status(), await heard(page)];
  await page.evaluate(() => (window.skipped = 600_000));
  await page.waitForTimeout(700);
  expect(await heard(page)).toEqual(silent);
  await game.setHidden(false);
  expect(await game.status()).toMatchObject({ tick, hash, paused: true });
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.wait(0.1);
  expect((await game.status()).tick - tick).toBeLessThan(90);
  await expect.poll(() => heard(page)).toMatchObject({ states: ['running'] });
});

test('with no audio device the sliders work and the game plays', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new DOMException('No device', 'NotSupportedError');
    };
  });
  await page.goto('/#/settings/sound');
  await page.getByRole('slider', { name: 'Effects' }).press('ArrowLeft');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.95');
  await game.open(EASY);
  await page.keyboard.press('Space');
  await expect.poll(game.status).toMatchObject({ shotsFired: 1 });
});
