// Times the editor on the largest level there can be: npm run build && npx tsx scripts/bench/editor.ts
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { between, createRandom } from '../../src/game/core/random';
import { sweep } from '../../src/game/subhunt/editor/map/brushes';
import { colourOfBand, pixelOf } from '../../src/game/subhunt/editor/map/ground';
import { spellTiles } from '../../src/game/subhunt/editor/spell';
import { MAX_VESSELS } from '../../src/game/subhunt/levels/limits';
import { createPicture, MAX_MAP_TILES } from '../../src/game/subhunt/levels/pictures/picture';
import { writePcx } from '../../src/game/subhunt/levels/pictures/writePcx';
import { chromiumOptions } from '../chromium';
import { printHeader, printRow } from '../table';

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

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ ...chromiumOptions(), args: ['--disable-gpu'] });
const viewport = { width: 1366, height: 768 };
const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
const { mouse, keyboard } = page;
const { port } = server.address() as AddressInfo;
await page.goto(`http://127.0.0.1:${port}/?lng=en#/missions/custom`);
await page.locator('input[type=file]').setInputFiles(largestLevel());
await page.getByRole('application').waitFor({ timeout: 120_000 });
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

async function busySeconds(): Promise<number> {
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
}

async function time(action: string, count: number, act: (step: number) => Promise<void>) {
  const before = await busySeconds();
  for (let step = 0; step < count; step++) {
    await act(step);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const seconds = (await busySeconds()) - before;
  printRow([action, ((1000 * seconds) / count).toFixed(0)]);
}

const slide = (step: number): Promise<void> => mouse.move(550 + 6 * step, 400 + 2 * step);

printHeader(['action', 'ms']);
await time('Move the pointer, with all vessels in view', REPEATS, slide);
await page.getByRole('textbox', { name: 'Level text' }).press('ControlOrMeta+End');
await time('Type a letter', REPEATS, () => keyboard.press('a'));
await page.getByRole('application').press('n');
await time('Move an object by a key', REPEATS, () => keyboard.press('ArrowRight'));
await page.getByRole('tab', { name: 'Paint' }).click();
await slide(0);
await time('Zoom in 16 times, until all is shaded', 1, () => mouse.wheel(0, -1200));
await mouse.down({ button: 'right' });
await time('Pan a step', REPEATS, (step) => slide(REPEATS - step));
await mouse.up({ button: 'right' });
await mouse.down();
await time('Draw the island brush a step', REPEATS, slide);
await time('End the stroke: check and save', 1, () => mouse.up());
await time('Undo the stroke', 1, () => keyboard.press('ControlOrMeta+z'));
await browser.close();
server.close();
