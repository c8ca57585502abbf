import { readdirSync } from 'node:fs';
import { expect } from './game';
import { hosted } from './host';

hosted.use({ serviceWorkers: 'allow', viewport: { width: 560, height: 300 } });

const MARK = 'second release';

function neededFiles() {
  return readdirSync('dist', { recursive: true }).filter(
    (path) => path.includes('.') && !/(\.txt|\.woff|^service-worker\.js)$/.test(path),
  );
}

function cachedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(location.pathname.length));
  });
}

/** Whether the page, and a file that it fetches now, are of the second release. */
function readMarks(page) {
  return page.evaluate(async (mark) => {
    const level = await (await fetch('missions/covert-2.lvl')).text();
    return [new XMLSerializer().serializeToString(document), level].map((text) =>
      text.includes(mark),
    );
  }, MARK);
}

/** A newly started Chromium looks for no update until a page has been idle, which one with a sea never is. */
async function finishStartingUp(page) {
  await page.goto('./manifest.webmanifest');
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
  });
}

hosted(
  'a new release waits for the mission and the other tab, and then both games play offline',
  async ({ page, game, context, host }) => {
    const offerIn = (tab) => tab.getByRole('complementary', { name: 'New version' });
    // The desk has no sea to draw, which leaves the machine to the saving.
    await page.goto('./#/play/merrimack');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('./#/');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await finishStartingUp(page);
    await game.open('./#/play/covert-1');
    await page.keyboard.press('Escape');

    await host.release(MARK);
    const other = await context.newPage();
    await other.goto('./#/alligator');
    await offerIn(other).getByRole('button', { name: 'Update' }).click();
    await expect(offerIn(other)).toContainText('other tabs');
    await expect(offerIn(page)).toBeHidden();
    expect([await readMarks(page), await readMarks(other)].flat()).not.toContain(true);
    await other.close();

    host.close();
    await page.goto('./#/missions');
    const reloaded = page.waitForEvent('load');
    await offerIn(page).getByRole('button', { name: 'Update' }).click();
    await reloaded;
    await expect(page.getByRole('heading', { name: 'Missions' })).toBeVisible();
    expect(await readMarks(page)).toEqual([true, true]);

    expect(await cachedFiles(page)).toEqual(expect.arrayContaining(neededFiles()));
    await game.open('./?lng=de#/play/leviathan-3');
    await page.goto('./?lng=de#/demo/training-diver');
    await expect.poll(game.status).toMatchObject({ mission: 'training-diver' });
    await game.wait(0.1);
  },
);
