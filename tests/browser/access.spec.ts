import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { decode } from 'fast-png';
import { EASY, expect, test } from './game';
import { tour } from './tour';

test('axe finds nothing on any screen or dialog', async ({ page, game }) => {
  test.slow();
  const found: string[] = [];
  await tour(page, game, '', async (name) => {
    // The legacy mode spares a second page for each run, and the game has no frames.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    found.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
  });
  expect(found).toEqual([]);
});

test('the console can be worked and read through its twin, at ten commits a second or fewer', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.wantsEveryFrame = true;
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  });
  const reading = (name) => page.getByRole('status', { name, exact: true });
  await game.open(EASY);
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Faster' }).press('Space');
  await expect(reading('Throttle')).toHaveText('Half ahead');
  expect(await game.status()).toMatchObject({ shotsFired: 0 });

  const lever = await page.getByRole('button', { name: 'Faster' }).boundingBox();
  await page.mouse.click(lever.x, lever.y - 143);
  await expect(reading('Throttle')).toHaveText('Flank speed');

  const count = () => page.evaluate(() => ({ commits: window.commits, at: performance.now() }));
  const before = await count();
  await page.keyboard.press('Space');
  await game.hold('ArrowLeft', 3);
  const after = await count();
  const rate = (1000 * (after.commits - before.commits)) / (after.at - before.at);
  expect(rate).toBeGreaterThan(0);
  expect(rate).toBeLessThanOrEqual(10);
  expect(await game.status()).toMatchObject({ shotsFired: 1 });
});

test('the screenshot key gives a PNG of the console and the sea', async ({ page, game }) => {
  await game.open(EASY);
  const download = page.waitForEvent('download');
  await page.keyboard.press('PageUp');
  const file = await download;
  await expect(page.getByText(file.suggestedFilename())).toBeVisible();
  const { width, height, data, channels } = decode(readFileSync(await file.path()));
  const coloursInRow = (y) =>
    new Set(Array.from({ length: 600 }, (_, x) => data[(y * width + 300 + x) * channels + 2])).size;
  expect([width, height]).toEqual([1280, 720]);
  expect(Math.min(coloursInRow(350), coloursInRow(600))).toBeGreaterThan(20);
});

test('full screen, text size and less motion apply at once', async ({ page }) => {
  const heading = page.getByRole('heading', { name: 'Settings' });
  await page.goto('/#/settings/display');
  await expect(page.locator('.plate')).toHaveCSS('animation-name', 'appear');
  await page
    .getByRole('radiogroup', { name: 'Reduce motion' })
    .getByText('On', { exact: true })
    .click();
  await expect(page.locator('.plate')).toHaveCSS('animation-name', 'none');
  const { height } = await heading.boundingBox();
  await page.getByText('Largest').click();
  expect((await heading.boundingBox()).height / height).toBeCloseTo(1.4, 1);
  await page.getByText('Full screen').click();
  await expect(page.locator(':fullscreen')).toHaveCount(1);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole('switch', { name: 'Full screen' })).not.toBeChecked();
});
