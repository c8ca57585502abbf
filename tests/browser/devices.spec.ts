import { expect, test } from './game';
import { resultOf } from './pace';

const DESTROYER_AHEAD =
  'submarine{ location=(60,128); vector=east; } ship{ class=destroyer; location=(76,128); state=parked; }';

async function expectSteady(game) {
  await game.wait(0.5);
  const { heading } = await game.status();
  await game.wait(0.7);
  expect(await game.status()).toMatchObject({ heading });
}

test('a pad alone goes from the title into a mission, steers and fires; unplugged, it lets go', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.pad = {
      mapping: 'standard',
      axes: [0.15, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad];
  });
  const press = (button) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise((resolve) =>
          requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(resolve), 80)),
        );
      }
    }, button);

  await page.goto('/#/devices');
  await page.getByRole('button', { name: 'Fire: Button 1' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(7);
  await expect(page.getByRole('button', { name: 'Fire: Button 8' })).toBeVisible();
  await press(1);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await press(1);
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeFocused();
  await press(13);
  await expect(page.getByRole('link', { name: /^Alligator/ })).toBeFocused();
  await press(12);
  await press(0);
  await expect(page.getByRole('link', { name: 'Start mission' })).toBeFocused();
  await press(0);
  await game.wait(0.1);
  await expectSteady(game);
  await press(7);

  for (const button of [9, 13, 0]) {
    await press(button);
  }
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  for (const button of [13, 13, 15, 0]) {
    await press(button);
  }
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Lantern Bayb');
  for (const button of [13, 13, 13, 13, 0, 1]) {
    await press(button);
  }
  await expect(game.hud).toContainText('Saved.');

  await page.evaluate(() => (window.pad.axes[0] = 1));
  await game.wait(1);
  await page.evaluate(() => (window.pad = null));
  await expectSteady(game);
  const { heading, shotsFired } = await game.status();
  expect([heading > 72, shotsFired]).toEqual([true, 1]);
});

test('the mouse steers, sets the throttle and fires over the periscope, and not over the panel', async ({
  page,
  game,
}) => {
  await page.goto('/#/devices');
  await page.getByText('Rudder and throttle').click();
  await game.open('/#/play/covert-2?difficulty=easy');
  await page.mouse.click(300, 30);
  await expect(game.hud).toContainText('Flank speed.');
  await game.wait(1);
  await page.mouse.move(60, 300);
  await expectSteady(game);
  const { heading, shotsFired } = await game.status();
  expect([heading < 68, shotsFired]).toEqual([true, 1]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test('two fingers steer and fire, a cancelled touch lets go, and the mission is won by touch alone', async ({
    page,
    game,
  }) => {
    await game.replaceLevel(DESTROYER_AHEAD);
    await page.goto('/');
    await page.getByRole('link', { name: 'Play', exact: true }).tap();
    await page.getByRole('link', { name: 'Start mission' }).tap();
    await game.wait(0.1);
    const fire = page.getByRole('button', { name: 'Fire' });
    const [wheel, button] = [await page.locator('.wheel').boundingBox(), await fire.boundingBox()];
    const touchPoints = [
      { id: 1, x: wheel.x + wheel.width * 0.62, y: wheel.y + 30 },
      { id: 2, x: button.x + 40, y: button.y + 40 },
    ];
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await game.wait(1);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expectSteady(game);
    const { heading, shotsFired } = await game.status();
    expect([heading > 90.3, shotsFired]).toEqual([true, 1]);

    for (let shot = 0; shot < 2; shot++) {
      await game.wait(2.5);
      await fire.tap();
    }
    await page.touchscreen.tap(420, 250);
    await page.touchscreen.tap(420, 250);
    for (const spread of [20, 50, 80, 110]) {
      await screen.send('Input.dispatchTouchEvent', {
        type: spread === 20 ? 'touchStart' : 'touchMove',
        touchPoints: [-1, 1].map((side) => ({ id: 2 + side, x: 420 + side * spread, y: 200 })),
      });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    const sizes = await page
      .locator('button.touch')
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
    await resultOf(page, 'Mission accomplished');
  });
});
