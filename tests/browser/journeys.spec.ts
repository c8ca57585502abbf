import { EASY, expect, test } from './game';
import { hurried, resultOf } from './pace';

const BOAT = 'submarine{ location=(60,128); vector=east; air=6; }';
const TARGET = 'ship{ class=patrolboat; location=(76,131); vector=north; state=parked; }';

test('two clicks from the title, Space sinks the first ship', async ({ page, game }) => {
  await page.goto('/');
  expect(await game.status()).toBeNull();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: 'Start mission' }).click();
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText('fire with Space');
  const enemiesLeft = (await game.status()).enemiesLeft - 1;
  await page.keyboard.press('Space');
  await hurried(page, () =>
    page.waitForFunction((left) => window.subhunt.status().enemiesLeft === left, enemiesLeft),
  );
  await expect(game.hud).toContainText(`Speedboat destroyed! ${enemiesLeft} to go.`);
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText('amber diamond');
  expect(await game.status()).toMatchObject({
    mission: 'covert-1',
    shotsFired: 1,
    enemiesLeft,
    outcome: null,
    paused: false,
  });
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Lantern Bay' })).toBeVisible();
  await expect.poll(game.status).toBeNull();
});

test('steering onto a ship and firing twice wins, and leads to the next mission', async ({
  page,
  game,
}) => {
  await game.replaceLevel(BOAT + TARGET);
  await game.open(EASY);
  await page.keyboard.press('KeyG');
  while (Number((await game.status())?.heading) < 98.5) {
    await game.hold('ArrowRight', 0.15);
    await game.wait(0.2);
  }
  await page.keyboard.press('Space');
  await game.wait(2.5);
  await page.keyboard.press('Space');
  const result = await resultOf(page, 'Mission accomplished');
  await expect(result).toContainText('Every enemy is on the bottom.');
  expect(await game.status()).toMatchObject({ outcome: 'won', shotsFired: 2 });
  await result.getByRole('link', { name: 'Next mission' }).click();
  await expect(page.getByRole('heading', { name: 'The Narrows' })).toBeVisible();
});

test('a lost mission says why, in German, and Retry starts it afresh', async ({ page, game }) => {
  await game.replaceLevel(BOAT + TARGET);
  await game.open('/?lng=de#/play/covert-1?difficulty=easy');
  await page.keyboard.press('KeyC');
  const result = await resultOf(page, 'Mission gescheitert');
  await expect(result).toContainText('Der Besatzung ist die Luft ausgegangen.');
  await expect(page.getByRole('meter', { name: 'Luft', includeHidden: true })).toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await result.getByRole('button', { name: 'Nochmal' }).click();
  await expect.poll(game.status).toMatchObject({ outcome: null, paused: false });
});

test('a file that fails to load is named, and Retry loads it', async ({ page, game }) => {
  await page.route('**/covert-2.png', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto('/#/play/covert-2');
  await expect(page.getByRole('alert')).toContainText(
    "The map file 'covert-2.png' could not be read (HTTP 503).",
  );
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.poll(game.status).toMatchObject({ mission: 'covert-2' });
});

test('the game plays from a folder of another site', async ({ page, game, baseURL }) => {
  await page.route('**/*', async (route) => {
    const { pathname } = new URL(route.request().url());
    expect(pathname).toMatch(/^\/games\/123\//);
    await route.fulfill({
      response: await route.fetch({ url: baseURL + pathname.replace('/games/123', '') }),
    });
  });
  await game.open('/games/123/#/play/covert-1');
  expect(await game.status()).toMatchObject({ mission: 'covert-1' });
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('settings outlast a reload', async ({ page }) => {
  await page.goto('/#/settings');
  await page.getByRole('tab', { name: 'Language' }).click();
  await page.getByText('Deutsch').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Einstellungen' })).toBeVisible();
});

test('a screen that fails to load says so, and Back leads to the title', async ({ page }) => {
  await page.route('**/Cabinet-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/#/medals');
  await expect(page.getByRole('alert')).toContainText('Cabinet');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
});
