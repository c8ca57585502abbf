import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { format, resolveConfig } from 'prettier';
import { withPage } from '../withPage';
import { type BakedSheet, GRADES, type Manifest } from './manifest';

const OUTPUT_FOLDER = fileURLToPath(new URL('../../public/sprites', import.meta.url));
const MANIFEST_FILE = join(OUTPUT_FOLDER, 'sprites.json');
const TITLE_SHIP_FILE = fileURLToPath(
  new URL('../../src/game/subhunt/view/titleShip.json', import.meta.url),
);

const { values: options, positionals: requested } = parseArgs({
  allowPositionals: true,
  options: {
    preview: { type: 'string' },
    'contact-sheet': { type: 'string' },
    title: { type: 'boolean' },
    port: { type: 'string', default: '0' },
  },
});

function mediaTypeOf(file: string): string {
  return file.endsWith('.png') ? 'image/png' : 'image/jpeg';
}

function readManifest(): Manifest {
  if (!existsSync(MANIFEST_FILE)) {
    return {};
  }
  return JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as Manifest;
}

function saveSheet({ sheet, webpBase64, quality }: BakedSheet): void {
  const bytes = Buffer.from(webpBase64, 'base64');
  writeFileSync(join(OUTPUT_FOLDER, sheet.file), bytes);
  console.log(`${sheet.file}: ${(bytes.length / 1000).toFixed(1)} kB at quality ${quality}`);
}

async function saveJson(file: string, value: unknown): Promise<void> {
  const style = await resolveConfig(file);
  writeFileSync(file, await format(JSON.stringify(value), { ...style, parser: 'json' }));
}

async function bakeModel(page: Page, name: string): Promise<void> {
  const baked = await page.evaluate((model) => window.studio.bake(model), name);
  for (const grade of GRADES) {
    saveSheet(baked[grade]);
  }
  const manifest = readManifest();
  manifest[name] = { small: baked.small.sheet, sharp: baked.sharp.sheet };
  await saveJson(MANIFEST_FILE, manifest);
}

async function bakeTitleShip(page: Page): Promise<void> {
  const baked = await page.evaluate(() => window.studio.bakeTitleShip());
  saveSheet(baked);
  await saveJson(TITLE_SHIP_FILE, baked.sheet);
}

async function savePreview(page: Page, names: string[], file: string): Promise<void> {
  const wish = { names, type: mediaTypeOf(file) };
  const picture = await page.evaluate(
    (asked) => window.studio.preview(asked.names, asked.type),
    wish,
  );
  writeFileSync(file, picture, 'base64');
}

async function saveContactSheet(page: Page, file: string): Promise<void> {
  const picture = await page.evaluate(
    (type) => window.studio.contactSheet(type),
    mediaTypeOf(file),
  );
  writeFileSync(file, picture, 'base64');
}

async function work(page: Page): Promise<void> {
  const known = await page.evaluate(() => window.studio.names);
  const unknown = requested.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    console.error(`No model named ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
    process.exitCode = 1;
    return;
  }
  const names = requested.length > 0 ? requested : known;
  if (options.preview) {
    await savePreview(page, names, options.preview);
  } else if (options['contact-sheet']) {
    await saveContactSheet(page, options['contact-sheet']);
  } else if (options.title) {
    await bakeTitleShip(page);
  } else {
    mkdirSync(OUTPUT_FOLDER, { recursive: true });
    for (const name of names) {
      await bakeModel(page, name);
    }
  }
}

await withPage(
  {
    folder: 'sprites/studio',
    assets: 'public/sprites',
    port: Number(options.port),
    optimizeDeps: { noDiscovery: true },
  },
  work,
);
