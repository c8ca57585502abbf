import { misfitsInPage, watchCanvasText } from './fit';
import { expect, test } from './game';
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
