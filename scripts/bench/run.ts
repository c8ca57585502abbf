// Measures the built game in Chromium and the rules in Node, and prints each figure beside its target.
// Usage: npm run bench [part] [start of a mission's id, or "subhunt" or "alligator"] [minutes of play]
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { chromiumOptions } from '../chromium';
import { refuse } from '../refuse';
import { printHeader, printRow } from '../table';
import { alligator } from './alligator';
import { type Figure, PARTS } from './parts';
import { subhunt } from './subhunt';

const [part = '', wanted = '', minutes = '30'] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([name]) => part === '' || part === name);
const benches = [subhunt, alligator]
  .map((bench) => ({
    ...bench,
    trials: bench.trials.filter(
      ({ mission }) => bench.game === wanted || mission.startsWith(wanted),
    ),
  }))
  .filter(({ trials }) => trials.length > 0);
if (parts.length === 0) {
  refuse(`There is no part "${part}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
}
if (benches.length === 0) {
  refuse(`No mission's id starts with "${wanted}".`);
}
if (!(Number(minutes) > 0)) {
  refuse(`The minutes of play come third, and "${minutes}" is not a number above 0.`);
}

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({
  ...chromiumOptions(),
  args: ['--disable-gpu', '--enable-unsafe-swiftshader'],
});

const figures: Figure[] = [];
for (const [, measure] of parts) {
  for await (const figure of measure({ browser, site, benches, minutes: Number(minutes) })) {
    figures.push(figure);
  }
}
await browser.close();
server.close();

printHeader(['measure', 'measured', 'target', 'holds']);
for (const { measure, measured, target, holds } of figures) {
  printRow([measure, measured, target, holds ? 'yes' : 'no']);
}
