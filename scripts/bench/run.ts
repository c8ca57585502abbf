// Measures the built game in Chromium and the rules in Node, and prints Markdown tables.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { playOut } from '../../src/game/subhunt/playOut';
import { Run } from '../../src/game/subhunt/run';
import { chromiumOptions } from '../chromium';
import { loadMission } from '../missionFiles';
import { measurePace, measureView } from './frames';

const VIEWPORTS = [
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

const loaded = await loadMission('covert-3');
const startedAt = performance.now();
const runs = Array.from({ length: 20 }, (_, seed) =>
  playOut(new Run({ ...loaded, mission: 'covert-3', difficulty: 'hard', seed }), { pilot: 'auto' }),
);
const speed =
  (1000 * runs.reduce((sum, run) => sum + run.seconds, 0)) / (performance.now() - startedAt);
console.log(`Rules and autopilot without a screen: ${Math.round(speed)} times real time\n`);

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({ ...chromiumOptions(), args: ['--disable-gpu'] });

const empty = await browser.newPage();
console.log(
  `An empty page: ${(await measurePace(empty)).framesPerSecond.toFixed(1)} frames a second\n`,
);
await empty.close();

console.log(
  '| screen | view | frames a second | 99th percentile frame, ms | backdrop | React commits a second |',
);
console.log('| --- | --- | --- | --- | --- | --- |');
for (const viewport of VIEWPORTS) {
  for (const view of ['panel', 'periscope', 'camera'] as const) {
    const { framesPerSecond, slowestPercentMilliseconds, backdrop, commitsPerSecond } =
      await measureView(browser, site, viewport, view);
    const cells = [
      `${viewport.width}x${viewport.height}`,
      view,
      framesPerSecond.toFixed(1),
      slowestPercentMilliseconds.toFixed(0),
      backdrop,
      commitsPerSecond,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
await browser.close();
server.close();
