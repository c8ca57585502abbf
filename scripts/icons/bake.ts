// Draws the installed app's icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../chromium';

/** A system that cuts its own shape wants a full square. Android keeps only the middle 80%. */
const ICONS = [
  { name: 'icon-192', pixels: 192, lensShare: 1, isSquare: false },
  { name: 'icon-512', pixels: 512, lensShare: 1, isSquare: false },
  { name: 'maskable-512', pixels: 512, lensShare: 0.84, isSquare: true },
  { name: 'apple-180', pixels: 180, lensShare: 0.96, isSquare: true },
];

const drawing = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
for (const { name, pixels, lensShare, isSquare } of ICONS) {
  const square = 'body { background: #18232a } rect { display: none }';
  await page.setViewportSize({ width: pixels, height: pixels });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block; scale: ${lensShare} } ${isSquare ? square : ''}</style>${drawing}`,
  );
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
