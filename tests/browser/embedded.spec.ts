import { expect, test } from './game';
import { withoutWebGl } from './quirks';

const HOST_PAGE = `<body style="margin: 0; height: 3000px; width: 3000px">
  <iframe src="/" width="360" height="640"></iframe>`;

test('in an iframe the arrows and Space never scroll the host page', async ({ page }) => {
  await page.addInitScript(withoutWebGl);
  await page.route('**/host.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: HOST_PAGE }),
  );
  await page.goto('/host.html');
  const [, frame] = page.frames();
  await page.mouse.click(4, 4);
  for (const [link, role] of [
    ['#/', 'heading'],
    ['#/play/covert-1', 'log'],
    ['#/sail/training-manhole', 'log'],
  ]) {
    await frame.evaluate((hash) => (location.hash = hash), link);
    await frame.waitForFunction(
      (hash) => hash.endsWith(window.subhunt.status()?.mission ?? '#/'),
      link,
    );
    await frame.getByRole(role).first().waitFor({ state: 'attached' });
    for (const key of ['Space', 'ArrowDown', 'ArrowRight', 'ArrowDown']) {
      await page.keyboard.press(key, { delay: 60 });
    }
    expect.soft(await page.evaluate(() => [scrollX, scrollY]), link).toEqual([0, 0]);
    await page.evaluate(() => scrollTo(0, 0));
  }
});
