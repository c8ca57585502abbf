import AxeBuilder from '@axe-core/playwright';
import { EASY, expect, test } from './game';

declare global {
  interface Window {
    /** For each text written on a canvas, whether its font was ready every time. */
    written: Record<string, boolean>;
  }
}

function noteCanvasText() {
  window.written = {};
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const fillText = Reflect.get(prototype, 'fillText');
    prototype.fillText = function (text, ...place) {
      const isReady = this.font.includes('Oswald') && document.fonts.check(this.font, text);
      window.written[text] = isReady && window.written[text] !== false;
      fillText.call(this, text, ...place);
    };
  }
}

test('a dropped Cyrillic file reaches the canvas in the real font', async ({ page, game }) => {
  await page.addInitScript(noteCanvasText);
  await page.goto('/#/language');
  // Its own name is in Latin letters, so that no menu fetches the Cyrillic subset for the canvas.
  await page.getByRole('textbox', { name: 'Language code' }).fill('pl');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const text = '\ufeff{\r\n"launcher": { "launch": "ОГОНЬ", "load": "" }\r\n}';
    transfer.items.add(new File([text], 'panel.json'));
    return transfer;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('status')).toContainText('translated (1 of');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await game.open(EASY);
  expect(await page.evaluate(() => window.written)).toMatchObject({ ОГОНЬ: true, LOAD: true });
});
