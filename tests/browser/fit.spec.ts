import { misfitsInPage, watchCanvasText } from './fit';
import { expect, test } from './game';
import { withoutWebGl } from './quirks';
import { tour } from './tour';

const SIZES = [
  { width: 360, height: 740 },
  { width: 1366, height: 768 },
];

for (const language of ['de', 'pseudo']) {
  test(`in ${language}, no word of any screen is cut or covered, narrow or wide`, async ({
    page,
    game,
  }) => {
    test.slow();
    const faults: string[] = [];
    // Reversed for each screen, which then starts at the size that the last one ended at.
    const sizes = [...SIZES];
    await tour(page, game, `?lng=${language}`, async (name) => {
      // A running mission follows its canvas, so it has tests of its own below.
      for (const size of name === 'mission' ? [] : sizes.reverse()) {
        await page.setViewportSize(size);
        const found = await page.evaluate(misfitsInPage);
        faults.push(...found.map((fault) => `${name} at ${size.width}: ${fault}`));
      }
    });
    expect(faults).toEqual([]);
  });

  for (const viewport of SIZES) {
    test.describe(`at ${viewport.width} px`, () => {
      const isPhone = viewport.width < 600;
      test.use({ viewport, hasTouch: isPhone, isMobile: isPhone });

      test(`in ${language}, no word on or over the canvas is cut or covered`, async ({
        page,
        game,
      }) => {
        await page.addInitScript(watchCanvasText);
        await game.open(`/?lng=${language}#/play/covert-1?difficulty=easy`);
        for (const view of ['first view', 'second view']) {
          await game.wait(0.3);
          const { count, faults } = await page.evaluate(() => window.misfitsOnCanvas());
          expect(count, view).toBeGreaterThan(10);
          expect.soft([...faults, ...(await page.evaluate(misfitsInPage))], view).toEqual([]);
          await page.keyboard.press('Enter');
        }
      });
    });
  }
}

test('on a phone held sideways the title shows its last button', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/?lng=de');
  await expect(page.getByRole('link', { name: 'Handbuch' })).toBeInViewport({ ratio: 1 });
});

test('on a phone the briefing can be read above its footer, and the missions show their titles', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/?lng=de#/briefing/eco-3');
  const footer = page.locator('footer');
  for (const size of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    await page.getByRole('main').evaluate((menu) => menu.scrollTo(0, 0));
    await expect(footer.getByText('Schwer', { exact: true })).toBeInViewport({ ratio: 1 });
    await expect(footer.getByRole('link')).toBeInViewport({ ratio: 1 });
    await page.getByRole('main').evaluate((menu) => menu.scrollTo(0, menu.scrollHeight));
    const last = await page.getByText(/^Gesperrt/).boundingBox();
    expect(last.y + last.height).toBeLessThan((await footer.boundingBox()).y);
  }

  await page.keyboard.press('Escape');
  const card = page.getByRole('listitem').first().getByRole('link');
  await expect(card.getByRole('heading')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(card).toHaveCSS('outline-style', 'solid');
  await expect(page.getByRole('tablist').locator('..')).toHaveCSS('outline-style', 'none');
});

for (const language of ['de', 'pseudo']) {
  test(`in ${language}, no word of Alligator’s panel is cut or covered`, async ({ page, game }) => {
    await page.addInitScript(withoutWebGl);
    await page.addInitScript(watchCanvasText);
    await game.open(`/?lng=${language}#/sail/training-manhole`);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(page.locator('#stage canvas').last()).toHaveJSProperty('width', size.width);
      // The chart is painted over several frames.
      await game.wait(1);
      const { count, faults } = await page.evaluate(() => window.misfitsOnCanvas());
      expect(count).toBeGreaterThan(10);
      expect.soft([...faults, ...(await page.evaluate(misfitsInPage))]).toEqual([]);
    }
  });
}
