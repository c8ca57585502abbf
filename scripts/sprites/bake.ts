import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { format, resolveConfig } from 'prettier';
import { createServer } from 'vite';
import { chromiumOptions } from '../chromium';
import { GRADES, type Manifest } from './manifest';

const STUDIO_FOLDER = fileURLToPath(new URL('studio', import.meta.url));
const OUTPUT_FOLDER = fileURLToPath(new URL('../../public/sprites', import.meta.url));
const CACHE_FOLDER = fileURLToPath(new URL('../../node_modules/.vite-sprites', import.meta.url));
const MANIFEST_FILE = join(OUTPUT_FOLDER, 'sprites.json');

function readManifest(): Manifest {
  if (!existsSync(MANIFEST_FILE)) {
    return {};
  }
  return JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as Manifest;
}

async function bakeModel(page: Page, name: string): Promise<void> {
  const baked = await page.evaluate((model) => window.studio.bake(model), name);
  for (const grade of GRADES) {
    const bytes = Buffer.from(baked[grade].webpBase64, 'base64');
    writeFileSync(join(OUTPUT_FOLDER, baked[grade].sheet.file), bytes);
    console.log(`${baked[grade].sheet.file}: ${(bytes.length / 1000).toFixed(1)} kB`);
  }
  const manifest = readManifest();
  manifest[name] = { small: baked.small.sheet, sharp: baked.sharp.sheet };
  const style = await resolveConfig(MANIFEST_FILE);
  const text = await format(JSON.stringify(manifest), { ...style, parser: 'json' });
  writeFileSync(MANIFEST_FILE, text);
}

async function bakeModels(page: Page, requested: string[]): Promise<void> {
  const known = await page.evaluate(() => window.studio.names);
  const unknown = requested.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    console.error(`No model named ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
    process.exitCode = 1;
    return;
  }
  mkdirSync(OUTPUT_FOLDER, { recursive: true });
  for (const name of requested.length > 0 ? requested : known) {
    await bakeModel(page, name);
  }
}

const server = await createServer({
  configFile: false,
  root: STUDIO_FOLDER,
  cacheDir: CACHE_FOLDER,
  logLevel: 'warn',
  // A reload in the middle of a bake would lose it.
  server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
await server.listen();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => {
    if (message.type() === 'error') {
      console.error(message.text());
    }
  });
  await page.goto(server.resolvedUrls?.local[0] ?? '', { timeout: 0 });
  await bakeModels(page, process.argv.slice(2));
} finally {
  await browser.close();
  await server.close();
}
