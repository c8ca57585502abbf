import { EASY, expect, POINT_BLANK, test } from './game';
import { hurried, resultOf } from './pace';

test('a reload, Back and Forward, Continue and a load all go on from the very state that was left', async ({
  page,
  game,
}) => {
  await page.goto('/#/missions');
  await game.open('/#/play/covert-1?difficulty=hard&seed=5');
  await page.keyboard.press('Space');
  await game.wait(2);
  await page.keyboard.press('Escape');
  const { tick, hash } = await game.status();
  const expectResumed = () =>
    expect.poll(game.status).toMatchObject({ tick, hash, shotsFired: 1, paused: true });

  await page.goBack();
  await expect.poll(game.status).toBeNull();
  await page.goForward();
  await expectResumed();
  await page.reload();
  await expectResumed();
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectResumed();

  for (const key of ['ArrowDown', 'Enter', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Saved as');
  await page.keyboard.press('Escape');
  await game.wait(0.2);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Load last save' }).click();
  await expectResumed();
  await page.reload();
  await expectResumed();
});

test('a win from a save earns its medal once and replays in Node, and the save earns nothing on a friend’s computer', async ({
  page,
  game,
  browser,
  baseURL,
}, { outputDir }) => {
  const winFromSave = async (tab) => {
    await tab
      .getByRole('listitem', { name: 'Quick save' })
      .getByRole('link', { name: 'Load' })
      .click();
    await tab.getByRole('button', { name: 'Resume' }).click();
    await tab.keyboard.press('Space');
    return resultOf(tab, 'Mission accomplished');
  };
  await game.replaceLevel(POINT_BLANK);
  await game.open(EASY);
  await page.keyboard.press('KeyF');
  await game.wait(0.1);
  await page.keyboard.press('F5');
  await expect(game.hud).toContainText('Saved.');
  for (const words of ['Marksman', 'counts only once']) {
    await page.goto('/#/saves');
    await expect(await winFromSave(page)).toContainText(words);
  }
  const { hash } = await game.status();
  expect(await game.replayInNode()).toMatchObject({ outcome: 'won', hash });

  // Watching ends in the same state, and leads back to the result as it was.
  await page.getByRole('button', { name: /Speedboat destroyed/ }).click();
  await page.getByRole('button', { name: 'Watch this moment' }).click();
  await page.waitForFunction(() => location.hash.startsWith('#/watch/'));
  await page.getByRole('button', { name: 'Change view' }).click();
  await hurried(page, () =>
    page.waitForFunction((ended) => window.subhunt.status()?.hash === ended, hash),
  );
  await page.goBack();
  await expect(page.getByRole('dialog')).toContainText('counts only once');

  await page.goto('/#/saves');
  const download = page.waitForEvent('download');
  await page
    .getByRole('listitem', { name: 'Quick save' })
    .getByRole('button', { name: 'Export' })
    .click();
  await (await download).saveAs(`${outputDir}/save.json`);
  await page.goto('about:blank');
  const friend = await browser.newPage({ baseURL, locale: 'en-GB' });
  await friend.goto('/#/saves');
  await friend.locator('input[type=file]').setInputFiles(`${outputDir}/save.json`);
  await expect(await winFromSave(friend)).toContainText('someone else’s');
  await friend.close();
});

test('F12 and the password give god mode, and typing it fires nothing', async ({ page, game }) => {
  await game.open(EASY);
  await page.keyboard.press('F12');
  await page.getByRole('textbox', { name: 'Password' }).pressSequentially('davy jones');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(game.hud).toContainText('God mode');
  expect(await game.status()).toMatchObject({ shotsFired: 0 });
});
