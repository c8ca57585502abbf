import { EASY, expect, test } from './game';

test('a key changed in mid-mission works at once and on the next visit; typing and capturing fire nothing', async ({
  page,
  game,
}) => {
  await game.open(EASY);
  await page.keyboard.press('F3');
  await page.getByRole('tab', { name: 'Keys' }).click();
  await page.getByRole('button', { name: 'Change keys' }).click();
  await page.getByRole('searchbox').pressSequentially('p 0');
  await page.getByRole('searchbox').fill('fire');
  await page.getByRole('button', { name: 'Fire, first key: Space' }).press('Enter');
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Swap keys' }).click();
  expect(await game.status()).toMatchObject({ paused: true, shotsFired: 0 });
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('KeyP');
  await expect.poll(game.status).toMatchObject({ paused: false, shotsFired: 1 });

  await page.goto('about:blank');
  await game.open('/#/play/covert-1?difficulty=easy&seed=2');
  await expect(game.hud).toContainText('fire with P');
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('the 1997 keys work, and AltGr is one command', async ({ page, game }) => {
  await page.goto('/#/keys');
  await page.getByText('1997').click();
  await game.open(EASY);
  for (const [key, answer] of [
    ['Tab', 'Supercharger on'],
    ['AltLeft', 'Homing torpedo: 4 left.'],
    ['ControlLeft', 'Dumb torpedo: 16 left.'],
    ['ControlRight', 'Tube unloaded.'],
  ]) {
    await page.keyboard.press(key);
    await expect(game.hud, key).toContainText(answer);
  }
  await page.evaluate(() => {
    for (const code of ['ControlLeft', 'AltRight']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
    }
  });
  await game.wait(2.5);
  await page.keyboard.press('Space');
  await expect(game.hud).toContainText('Torpedo away.');
});
