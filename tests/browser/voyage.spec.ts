import { subhunt } from './command';
import { expect, test } from './game';
import { withNoisyReadback, withoutWebGl } from './quirks';

/** With no graphics card, every pixel costs time. */
const SMALL = { width: 560, height: 300 };

/** Each hint of the attack, and the key that it names. */
const ATTACK = [
  ['Place the charge', 'KeyC'],
  ['haul the diver in', 'KeyD'],
  ['Fire!', 'Space'],
];

test('from the desk to a won training, whose demo has the hash that Node gives', async ({
  page,
  game,
}) => {
  const hint = page.getByRole('complementary');
  const hurry = async () => {
    for (let notch = 0; notch < 3; notch++) {
      await page.keyboard.press('KeyX');
    }
  };
  await page.addInitScript(withNoisyReadback);
  await page.goto('/#/play/training-diver');
  await page.getByRole('tab', { name: 'Path' }).click();
  await page.getByRole('button', { name: 'Suggest a route' }).click();
  await page.getByRole('button', { name: 'Sail', exact: true }).click();
  await page.setViewportSize(SMALL);
  await expect(hint).toContainText('A tug');
  await page.keyboard.press('KeyH');
  await expect(game.hud).toContainText('I have the helm');
  // The chart is the quickest station to draw.
  await page.keyboard.press('KeyM');
  await hurry();
  await expect(hint).toContainText('Send the diver out', { timeout: 60_000 });
  await page.keyboard.press('KeyD');
  await expect(hint).toContainText('Follow the arrow');
  await page.keyboard.down('ArrowUp');
  for (const [words, key] of ATTACK) {
    await hurry();
    await expect(hint).toContainText(words, { timeout: 60_000 });
    await page.keyboard.up('ArrowUp');
    await page.keyboard.press(key);
  }
  await expect(game.hud).toContainText('Target destroyed');
  await hurry();
  await expect(page.getByRole('dialog')).toContainText('safely home', { timeout: 60_000 });
  expect(await game.status()).toMatchObject({ outcome: 'won', shotsFired: 1, enemiesLeft: 0 });
  expect(await game.replayInNode()).toMatchObject({ hash: (await game.status()).hash });

  await page.goto('/#/demo/training-diver');
  await expect(page.getByRole('link', { name: 'Play this mission' })).toBeVisible();
  await page.keyboard.press('KeyM');
  await hurry();
  await page.waitForFunction(() => window.subhunt.status()?.outcome);
  const { hash } = subhunt('sim', 'training-diver');
  expect(await game.status()).toMatchObject({ outcome: 'won', hash });
});

test('with no WebGL she is sailed on the chart, a reload picks her up, and her recording replays in Node', async ({
  page,
  game,
}) => {
  await page.addInitScript(withoutWebGl);
  await page.setViewportSize(SMALL);
  await page.goto('/#/sail/training-manhole');
  await expect(game.hud).toContainText('no WebGL');
  await expect(page.getByRole('status', { name: 'Station' })).toHaveText('Chart');
  const { x, y, width, height } = await page
    .getByRole('button', { name: 'Helmsman' })
    .boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(game.hud).toContainText('I have the helm');
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('link', { name: 'Back to the desk' })).toBeVisible();
  const { hash } = await game.status();
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect(await game.status()).toMatchObject({ hash });

  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('KeyX');
  await page.keyboard.press('KeyX');
  await game.wait(6);
  await page.keyboard.press('KeyP');
  const left = await game.status();
  await page.evaluate(() => (location.hash = '#/replays'));
  await page.getByRole('link', { name: 'Open' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await game.replayInNode()).toMatchObject({ outcome: 'timeout', hash: left.hash });
});
