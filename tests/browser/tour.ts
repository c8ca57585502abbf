import type { Page } from '@playwright/test';
import { SCREENS } from '../support/screens';
import { expect, POINT_BLANK } from './game';
import { rationFrames } from './pace';

/** Shows every screen and dialog in turn, in any language, and calls `look` with a name for each. */
export async function tour(page: Page, game, query: string, look: (name: string) => Promise<void>) {
  const dialog = page.getByRole('dialog').last();
  const see = async (name, part = dialog) => {
    await expect(part).toBeVisible();
    await expect(page.locator('.plate[style*=opacity]')).toHaveCount(0);
    await page.evaluate(() => document.fonts.ready);
    await look(name);
  };
  const setDrawing = (isOn) => page.evaluate((value) => (window.isDrawing = value), isOn);
  await page.setViewportSize({ width: 800, height: 450 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(rationFrames);
  await game.replaceLevel(POINT_BLANK);

  await game.open(`/${query}#/play/covert-1?difficulty=easy`);
  await setDrawing(false);
  await see('mission', page.getByRole('complementary'));
  await page.keyboard.press('Escape');
  await see('pause');
  await dialog.getByRole('button').nth(1).click();
  await see('save', dialog.getByRole('textbox'));
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('textbox')).toBeHidden();
  await page.keyboard.press('F12');
  await page.keyboard.press('Enter');
  await see('god mode', dialog.getByRole('alert'));
  await page.keyboard.press('Escape');
  await page.keyboard.press('F3');
  await see('manual over a mission', dialog.getByRole('tablist'));
  await page.keyboard.press('F2');
  await see('settings over a mission', dialog.getByRole('slider'));
  await dialog.getByRole('tab').nth(3).click();
  await dialog.getByRole('tabpanel').getByRole('button').first().click();
  await dialog.getByRole('cell').getByRole('button').first().click();
  await see('key capture', page.locator('[data-takes-keys]'));
  await page.keyboard.press('Space');
  await expect(page.locator('[data-takes-keys]')).toBeHidden();
  await see('key clash');
  await page.keyboard.press('Escape');
  await page.keyboard.press('F1');
  await page.keyboard.press('F1');
  await page.keyboard.press('Space');
  await page.setViewportSize({ width: 640, height: 360 });
  await setDrawing(true);
  await expect(dialog.getByRole('listitem').first()).toBeVisible({ timeout: 60_000 });
  await setDrawing(false);
  await page.setViewportSize({ width: 1366, height: 768 });
  await see('result', dialog.getByRole('slider'));

  for (const [link] of SCREENS) {
    const before = await page.getByRole('main', { includeHidden: true }).textContent();
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(page.getByRole('main')).not.toHaveText(before);
    await see(link, page.getByRole('heading', { level: 1 }));
  }
}
