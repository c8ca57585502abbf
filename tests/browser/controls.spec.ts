import { CONTROLS } from '../../src/game/subhunt/controls';
import { EASY, expect, test } from './game';

/** Finds the panel's buttons as a player does: by moving the pointer until a tooltip names one. */
function findButtons(page) {
  return page.evaluate(async () => {
    const stage = document.getElementById('stage');
    const seen = {};
    for (let y = 4; y < innerHeight; y += 8) {
      for (let x = 4; x < innerWidth; x += 8) {
        stage.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
        await Promise.resolve();
        const name = document.querySelector('[role=tooltip]')?.firstChild?.textContent;
        if (name) {
          (seen[name] ??= []).push({ x, y });
        }
      }
    }
    const middle = (points, axis) =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return Object.fromEntries(
      Object.entries(seen).map(([name, points]) => [
        name,
        { x: middle(points, 'x'), y: middle(points, 'y') },
      ]),
    );
  });
}

test('each key for an order gets its answer on the HUD', async ({ page, game }) => {
  await game.open(EASY);
  for (const [key, answer] of [
    ['KeyF', 'Half ahead.'],
    ['NumpadAdd', 'Full ahead.'],
    ['KeyV', 'Half ahead.'],
    ['KeyG', 'All stop.'],
    ['KeyB', 'Supercharger on'],
    ['KeyE', 'Diesel stopped'],
    ['KeyA', 'Active sonar'],
    ['KeyS', 'Sonar off.'],
    ['KeyD', 'Passive sonar'],
    ['Digit7', 'Homing torpedo: 4 left.'],
    ['Digit6', 'Dumb torpedo: 16 left.'],
    ['Digit9', 'Tube unloaded.'],
    ['Space', 'The tube is empty.'],
    ['Digit4', 'Stinger missile: 6 left.'],
    ['Digit8', 'The tube is already loaded.'],
    ['KeyU', 'The camera needs a cruise missile'],
    ['Backslash', 'Nothing is damaged.'],
    ['KeyC', 'Submerged'],
    ['KeyW', 'At periscope depth.'],
    ['KeyY', 'Text speed 4 of 5.'],
    ['KeyR', 'Text speed 3 of 5.'],
    ['F4', 'Screen redrawn.'],
  ]) {
    await page.keyboard.press(key);
    await expect(game.hud, key).toContainText(answer);
  }
  await page.keyboard.press('KeyT');
  await expect(game.hud).toHaveCSS('width', '1px');
  await page.keyboard.press('KeyT');
  await page.keyboard.press('KeyQ');
  await expect(game.hud).toBeEmpty({ timeout: 2000 });
});

test('the three views take turns', async ({ page, game }) => {
  await game.open(EASY);
  const view = page.locator('[data-view]');
  await page.keyboard.press('Enter');
  await expect(view).toHaveAttribute('data-view', 'periscope');
  await page.mouse.click(600, 300);
  await expect(view).toHaveAttribute('data-view', 'panel');
  await page.keyboard.press('Digit5');
  await game.wait(2.5);
  await page.keyboard.press('Space');
  await expect(view).toHaveAttribute('data-view', 'camera');
  await page.keyboard.press('KeyU');
  await expect(view).toHaveAttribute('data-view', 'panel');
});

test.describe('at a pixel ratio of 1.25, after a resize', () => {
  test.use({ deviceScaleFactor: 1.25 });

  test('the panel is sharp, has a button for each command, and can be played by mouse', async ({
    page,
    game,
  }) => {
    await game.open(EASY);
    await page.setViewportSize({ width: 1120, height: 700 });
    await expect(page.locator('canvas').first()).toHaveJSProperty('width', 1400);
    const buttons = await findButtons(page);
    const commands = Object.values(CONTROLS).flatMap((group) => Object.keys(group));
    expect(Object.keys(buttons)).toHaveLength(
      commands.filter((name) => !/^(hud|exit|redraw|quickSave|screenshot|godMode)/.test(name))
        .length,
    );

    await page.mouse.move(buttons['Left rudder'].x, buttons['Left rudder'].y);
    await page.mouse.down();
    await game.wait(1);
    await page.mouse.up();
    await page.mouse.click(buttons.Fire.x, buttons.Fire.y);
    await game.wait(2.5);
    await page.keyboard.press('Space');
    await game.wait(0.2);
    const status = await game.status();
    expect(status.heading).toBeLessThan(60);
    expect(status.shotsFired).toBe(2);
    await page.mouse.click(buttons.Pause.x, buttons.Pause.y);
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  });
});

test('a move to a denser screen in mid-game redraws at its pixel ratio', async ({ page, game }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open(EASY);
  const screen = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [640, 360, 2],
    [360, 640, 3],
  ]) {
    await screen.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const panel = page.locator('canvas').first();
    await expect(panel).toHaveJSProperty('width', width * deviceScaleFactor);
    await expect(panel).toHaveCSS('height', `${height}px`);
  }
});

test('F1, F2, F3 and Esc pause under their dialogs, and nothing moves or fires meanwhile', async ({
  page,
  game,
}) => {
  await game.open(EASY);
  for (const [key, name] of [
    ['F1', 'Paused'],
    ['F2', 'Settings'],
    ['F3', 'Manual'],
    ['Escape', 'Paused'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    const paused = await game.status();
    await page.keyboard.press('KeyF');
    await page.waitForTimeout(300);
    expect(await game.status()).toEqual({ ...paused, paused: true });
    await page.keyboard.press(key === 'F2' ? 'Space' : key);
    await game.wait(0.2);
  }
  expect(await game.status()).toMatchObject({ paused: false, shotsFired: 0 });
  await expect(game.hud).not.toContainText('Half ahead');
});

test('losing the focus pauses, and lets go of a held key', async ({ page, game }) => {
  await game.open(EASY);
  await page.keyboard.down('ArrowRight');
  await game.wait(0.5);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.wait(0.5);
  const { heading } = await game.status();
  await game.wait(1);
  expect(await game.status()).toMatchObject({ heading });
});

test('a key with Ctrl, Alt or Meta stays the browser’s, and Shift between down and up does not leave it stuck', async ({
  page,
  game,
}) => {
  await game.open(EASY);
  await page.keyboard.press('Control+Space');
  const kept = await page.evaluate(() =>
    ['ctrlKey', 'altKey', 'metaKey'].flatMap((modifier) =>
      ['KeyF', 'ArrowLeft'].map((code) =>
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { code, [modifier]: true, bubbles: true, cancelable: true }),
        ),
      ),
    ),
  );
  expect(kept).not.toContain(false);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('Shift');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('Shift');
  await game.wait(0.5);
  const { heading } = await game.status();
  await game.wait(1);
  expect(await game.status()).toMatchObject({ heading, shotsFired: 0 });
});
