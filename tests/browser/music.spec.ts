import type { Page } from '@playwright/test';
import { expect, test } from './game';
import { hosted } from './host';

const AUDIBLE = 0.001;

interface Tap {
  context: BaseAudioContext;
  /** One for each tune that has started, behind its fader. */
  tunes: AnalyserNode[];
}

declare global {
  interface Window {
    tap?: Tap;
  }
}

/** Listens in on whatever node a worklet is plugged into. */
function installTap(): void {
  window.AudioWorkletNode = class extends AudioWorkletNode {
    override connect(fader: AudioNode): AudioNode {
      const analyser = new AnalyserNode(this.context, { fftSize: 32_768 });
      fader.connect(analyser);
      window.tap ??= { context: this.context, tunes: [] };
      window.tap.tunes.push(analyser);
      return super.connect(fader);
    }
  };
}

/** For each tune, the root mean square of the quietest eighth of its last 0.7 seconds. */
function levels(page: Page, stallMilliseconds = 0): Promise<number[]> {
  return page.evaluate((stall) => {
    const end = performance.now() + stall;
    while (performance.now() < end) {
      // The main thread does nothing else meanwhile.
    }
    return (window.tap?.tunes ?? []).map((analyser) => {
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      const length = samples.length / 8;
      const powers = Array.from({ length: 8 }, (_, index) =>
        samples
          .subarray(index * length, (index + 1) * length)
          .reduce((sum, sample) => sum + sample ** 2, 0),
      );
      return Math.sqrt(Math.min(...powers) / length);
    });
  }, stallMilliseconds);
}

function clock(page: Page) {
  return page.evaluate(() => ({
    state: window.tap?.context.state,
    seconds: window.tap?.context.currentTime ?? 0,
  }));
}

async function expectToHear(page: Page, tune: number): Promise<void> {
  await expect.poll(async () => (await levels(page)).at(tune) ?? 0).toBeGreaterThan(AUDIBLE);
}

test.beforeEach(({ page }) => page.addInitScript(installTap));

test('music plays through a stall, cross-fades, and waits in a hidden tab', async ({
  page,
  game,
}) => {
  await page.goto('/#/credits');
  await page.keyboard.press('Shift');
  await expectToHear(page, 0);

  const before = await clock(page);
  const [duringStall] = await levels(page, 1000);
  expect(duringStall).toBeGreaterThan(AUDIBLE);
  expect((await clock(page)).seconds - before.seconds).toBeGreaterThan(0.8);

  await page.goto('/#/settings/sound');
  const bothSound = async () =>
    (await levels(page)).filter((level) => level > AUDIBLE / 10).length === 2;
  await expect.poll(bothSound, { intervals: [50] }).toBe(true);
  await expectToHear(page, 1);
  await expect.poll(async () => (await levels(page))[0]).toBeLessThan(AUDIBLE);

  await game.setHidden(true);
  await expect.poll(async () => (await clock(page)).state).toBe('suspended');
  await game.setHidden(false);
  await expect.poll(async () => (await clock(page)).state).toBe('running');
  await expectToHear(page, 1);
  expect(await levels(page)).toHaveLength(2);
});

// A real server, because Playwright cannot reroute a worklet's request.
hosted('music plays from a folder of another site, and in a pause', async ({ page, game }) => {
  await game.open('./#/play/covert-1');
  await page.keyboard.press('Escape');
  await expect.poll(game.status).toMatchObject({ paused: true });
  await page.keyboard.press('Shift');
  await expectToHear(page, -1);
});

const LACKS = {
  'its tune': (page: Page) => page.route('**/*.mid', (route) => route.abort()),
  AudioWorklet: (page: Page) =>
    page.addInitScript(() => Reflect.deleteProperty(BaseAudioContext.prototype, 'audioWorklet')),
};

for (const [lack, takeAway] of Object.entries(LACKS)) {
  test(`a mission plays on without ${lack}`, async ({ page, game }) => {
    await takeAway(page);
    const asked = page.waitForRequest('**/covert-1.mid');
    await game.open('/#/play/covert-1');
    await page.keyboard.press('Space');
    await asked;
    await game.wait(1);
    expect(await levels(page)).toEqual([]);
  });
}
