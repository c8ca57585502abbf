// Times the editor on the largest level there can be.
import type { Browser, Page } from '@playwright/test';
import { between, createRandom } from '../../src/game/core/random';
import { sweep } from '../../src/game/subhunt/editor/map/brushes';
import { colourOfBand, pixelOf } from '../../src/game/subhunt/editor/map/ground';
import { spellTiles } from '../../src/game/subhunt/editor/spell';
import { MAX_VESSELS } from '../../src/game/subhunt/levels/limits';
import { createPicture, MAX_MAP_TILES } from '../../src/game/subhunt/levels/pictures/picture';
import { writePcx } from '../../src/game/subhunt/levels/pictures/writePcx';

const ISLAND_COUNT = 90;
const REPEATS = 20;
/** Long enough for the terrain to be shaded and the draft to be saved. */
const SETTLE_MILLISECONDS = 1500;

function largestLevel(): { name: string; mimeType: string; buffer: Buffer }[] {
  const random = createRandom(1);
  const anywhere = (): number => Math.floor(between(random, 100, MAX_MAP_TILES - 100));
  const deep = colourOfBand(0);
  const picture = createPicture(MAX_MAP_TILES, MAX_MAP_TILES);
  picture.colours.fill(deep);
  for (let island = 0; island < ISLAND_COUNT; island++) {
    const from = { x: anywhere(), y: anywhere() };
    const to = { x: from.x + between(random, -60, 60), y: from.y + between(random, -60, 60) };
    sweep(picture, { mode: 'island', colour: deep, size: between(random, 15, 75) }, from, to);
  }
  const ships: string[] = [];
  while (ships.length < MAX_VESSELS) {
    const tile = { column: anywhere(), row: anywhere() };
    if (picture.colours[pixelOf(picture, tile)] === deep) {
      ships.push(`ship{ class=destroyer; name="${ships.length}"; location=${spellTiles(tile)}; }`);
    }
  }
  const text = ['map="largest.pcx";', 'submarine{ location=(5,5); }', ...ships, '// '].join('\n');
  return [
    { name: 'largest.lvl', mimeType: 'text/plain', buffer: Buffer.from(text) },
    { name: 'largest.pcx', mimeType: 'image/x-pcx', buffer: Buffer.from(writePcx(picture)) },
  ];
}

async function openEditor(browser: Browser, site: string): Promise<Page> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.goto(`${site}?lng=en#/missions/custom`);
  await page.locator('input[type=file]').setInputFiles(largestLevel());
  await page.getByRole('application').waitFor({ timeout: 120_000 });
  return page;
}

/** Processor time on the page's thread, with the drawing and the saving that follow. */
export interface Timing {
  action: string;
  milliseconds: number;
}

export async function* measureEditor(browser: Browser, site: string): AsyncIterable<Timing> {
  const page = await openEditor(browser, site);
  const { mouse, keyboard } = page;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  const busySeconds = async (): Promise<number> => {
    await page.waitForTimeout(SETTLE_MILLISECONDS);
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  const time = async (action: string, count: number, act: (step: number) => Promise<void>) => {
    const before = await busySeconds();
    for (let step = 0; step < count; step++) {
      await act(step);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return { action, milliseconds: (1000 * ((await busySeconds()) - before)) / count };
  };
  const slide = (step: number): Promise<void> => mouse.move(550 + 6 * step, 400 + 2 * step);

  yield time('move the pointer, with all vessels in view', REPEATS, slide);
  await page.getByRole('textbox', { name: 'Level text' }).press('ControlOrMeta+End');
  yield time('type a letter', REPEATS, () => keyboard.press('a'));
  await page.getByRole('application').press('n');
  yield time('move an object by a key', REPEATS, () => keyboard.press('ArrowRight'));
  await page.getByRole('tab', { name: 'Paint' }).click();
  await slide(0);
  yield time('zoom in 16 times, until all is shaded', 1, () => mouse.wheel(0, -1200));
  await mouse.down({ button: 'right' });
  yield time('pan a step', REPEATS, (step) => slide(REPEATS - step));
  await mouse.up({ button: 'right' });
  await mouse.down();
  yield time('draw the island brush a step', REPEATS, slide);
  yield time('end the stroke: check and save', 1, () => mouse.up());
  yield time('undo the stroke', 1, () => keyboard.press('ControlOrMeta+z'));
  await page.close();
}
