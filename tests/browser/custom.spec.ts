import { subhunt } from './command';
import { expect, test } from './game';
import { resultOf } from './pace';

const TITLE = 'Ambush <b>at</b> dawn';
const START = '// Dead ahead\nmap="map.pcx";\nsubmarine{ location=(74,98); vector=east; }\n';

test('a mission is built, shared, opened in a clean profile and won', async ({
  page,
  browser,
}, testInfo) => {
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const fill = async (name, value) => {
    await field(name).fill(value);
    await field(name).press('Tab');
  };
  const chart = page.getByRole('application', { name: 'Chart' });
  const check = page.getByRole('status', { name: 'Check of the level' });
  await page.goto('/#/missions/custom');
  await page.getByRole('button', { name: 'New mission' }).click();
  await page.getByRole('button', { name: 'Start with a blank sea' }).click();
  await field('Level text').fill(START);
  await expect(check).toContainText('enem');

  await page.getByRole('option', { name: 'Speedboat' }).click();
  await chart.click();
  await fill('x', '86');
  await fill('y', '98');
  await page.getByRole('button', { name: /Behaviour/ }).click();
  await page.getByRole('option', { name: 'Parked' }).click();
  await page.getByRole('tab', { name: 'Mission' }).click();
  await fill('Title', TITLE);
  await page.getByRole('tab', { name: 'Paint' }).click();
  await chart.click({ position: { x: 160, y: 450 } });
  await expect(check).toHaveText('Ready to play');
  const text = await field('Level text').inputValue();
  expect(text).toContain('// Dead ahead');

  await page.getByRole('button', { name: 'Share' }).click();
  const link = await field('Link to this mission').inputValue();
  for (const name of ['ambush-b-at-b-dawn.lvl', 'map.pcx']) {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: `Export ${name}` }).click();
    await (await download).saveAs(testInfo.outputPath(name));
  }
  const level = testInfo.outputPath('ambush-b-at-b-dawn.lvl');
  expect(subhunt('check', level)).toMatchObject({ ships: 1 });
  await page.reload();
  await expect(field('Level text')).toHaveValue(text);
  await page.close();

  const friend = await browser.newPage({ viewport: { width: 800, height: 450 } });
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: TITLE })).toBeVisible();
  await friend.getByRole('link', { name: 'Start mission' }).click();
  await friend.waitForFunction(() => Number(window.subhunt.status()?.tick) > 0);
  await friend.keyboard.press('Space');
  await expect(await resultOf(friend, 'Mission accomplished')).toContainText(
    'A custom mission earns no medals.',
  );
  expect(await friend.evaluate(() => window.subhunt.status())).toMatchObject({
    mission: 'custom',
    outcome: 'won',
  });
  await friend.getByRole('link', { name: 'Missions' }).click();
  await expect(friend.getByRole('listitem', { name: TITLE })).toBeVisible();
  await friend.close();
});
