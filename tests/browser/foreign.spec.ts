// Keyboards, translators and storage that are not the developer's.
import { EASY, expect, test } from './game';

test('a key acts and lets go by its place, whatever letter it types', async ({ page, game }) => {
  const keyboard = await page.context().newCDPSession(page);
  const send = (type, code, key) => keyboard.send('Input.dispatchKeyEvent', { type, code, key });
  await game.open(EASY);
  for (const [code, key, answer] of [
    ['KeyF', 'а', 'Half ahead.'],
    ['KeyY', 'z', 'Text speed 4 of 5.'],
    ['KeyA', 'q', 'Active sonar'],
    ['Digit2', 'é', 'Homing torpedo'],
  ]) {
    await send('keyDown', code, key);
    await send('keyUp', code, key);
    await expect(game.hud, key).toContainText(answer);
  }

  await page.keyboard.press('KeyG');
  await send('keyDown', 'Comma', 'б');
  await game.wait(0.5);
  await send('keyDown', 'CapsLock', 'CapsLock');
  await send('keyUp', 'Comma', 'Б');
  await game.wait(0.7);
  const bearing = async () =>
    /\d+°/.exec(await page.getByRole('status', { name: 'Periscope' }).textContent())[0];
  const left = await bearing();
  await game.wait(0.7);
  expect([left === '67°', await bearing()]).toEqual([false, left]);
});

test('keys are named as a German keyboard says, or else as they were seen when bound', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const german = new Map([
      ['KeyZ', 'y'],
      ['Semicolon', 'ö'],
      ['Minus', 'ß'],
    ]);
    const keyboard = { getLayoutMap: () => Promise.resolve(german) };
    Object.defineProperty(navigator, 'keyboard', { value: location.search ? undefined : keyboard });
  });
  const slot = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('/#/keys');
  await expect(slot('Zoom in, first key: Y')).toBeVisible();
  await expect(slot('Lock on the boat, first key: Ö')).toBeVisible();
  await expect(slot('Total repair time, first key: ß')).toBeVisible();

  await page.goto('/?untold#/keys');
  await slot('Lock on the boat, first key: ;').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Semicolon', key: 'ö' });
  await expect(slot('Lock on the boat, first key: Ö')).toBeVisible();
});

/** As Chrome does it: each text node gives way to a font element, also those that come later. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) {
      nodes.push(walker.currentNode);
    }
    for (const node of nodes.filter(
      ({ parentElement }) => !parentElement.matches('font, style, script'),
    )) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  };
  new MutationObserver(translate).observe(document, { childList: true, subtree: true });
}

test('the game goes on, and its words keep up, while the browser translates the page', async ({
  page,
  game,
}) => {
  await page.addInitScript(translatePage);
  await page.goto('/#/keys');
  await page.getByText('WASD').click();
  await expect(page.getByRole('button', { name: 'Faster, first key: W' })).toHaveText('W');
  await page.getByText('1997').click();
  await page.getByText('Modern').click();
  await page.getByRole('searchbox').fill('no such command');
  await page.goto('/#/settings/language');
  await page.getByText('Deutsch').click();
  await page.getByText('English').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByText('Hard', { exact: true }).click();
  await page.getByRole('link', { name: 'Start mission' }).click();
  await game.wait(0.1);
  for (const key of ['KeyF', 'Enter', 'KeyC', 'Enter', 'KeyQ', 'KeyG']) {
    await page.keyboard.press(key);
    await game.wait(0.2);
  }
  await expect(game.hud).toContainText('All stop.');
  await expect(page.getByRole('status', { name: 'Throttle' })).toHaveText('Stop');
  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'Language' }).click();
  await page.getByText('Deutsch').click();
  await page.getByRole('button', { name: 'Weiter' }).click();
  await game.wait(0.2);
  await expect(page.locator('font').first()).toBeAttached();
});

test('with all storage blocked the game says so, plays, and offers its save for export', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/');
  await expect(page.getByRole('alert').first()).toContainText('will not store');
  await game.open(EASY);
  await page.keyboard.press('F5');
  await page.goto('/#/saves');
  const save = page.getByRole('listitem', { name: 'Quick save' });
  await expect(save.getByRole('button', { name: 'Export' })).toBeVisible();
});
