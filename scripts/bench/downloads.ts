// What a first visit fetches: every file of any kind, as a host that gzips would send it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';

/** Words that the minifier leaves in three.js and in Rapier, whatever their files are called. */
const ENGINE_MARKS = ['THREE.WebGLRenderer', 'rapier_wasm3d'];
/** A page has all that it wants once it has asked for nothing in this long. */
const QUIET_MILLISECONDS = 1500;

export interface Download {
  bytes: number;
  hasThreeOrRapier: boolean;
  /** The largest first. */
  files: { path: string; bytes: number }[];
}

function weigh(folder: string, paths: Iterable<string>): Download {
  const contents = [...paths].map((path) => ({ path, content: readFileSync(join(folder, path)) }));
  const files = contents
    .map(({ path, content }) => ({
      path,
      bytes: Math.min(content.length, gzipSync(content).length),
    }))
    .toSorted((one, other) => other.bytes - one.bytes);
  return {
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    hasThreeOrRapier: contents.some(({ content }) =>
      ENGINE_MARKS.some((mark) => content.includes(mark)),
    ),
    files,
  };
}

async function untilQuiet(page: Page, paths: ReadonlySet<string>): Promise<void> {
  let count: number;
  do {
    count = paths.size;
    await page.waitForTimeout(QUIET_MILLISECONDS);
  } while (paths.size > count);
}

/** `site` is the address at which `folder` is served. The second figure includes the first. */
export async function measureDownloads(
  browser: Browser,
  site: string,
  folder = 'dist',
): Promise<{ title: Download; firstTorpedo: Download }> {
  // The copy for playing offline is fetched behind the game, and nobody waits for it.
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en-GB' });
  const paths = new Set<string>();
  context.on('request', (request) => {
    if (request.url().startsWith(site)) {
      paths.add(request.url().slice(site.length) || 'index.html');
    }
  });
  const page = await context.newPage();
  // The ship on the sea is the last thing that the title asks for.
  await Promise.all([page.waitForResponse('**/sprites/*'), page.goto(site)]);
  await untilQuiet(page, paths);
  const title = weigh(folder, paths);

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.locator('a[href^="#/play/"]').click();
  await page.waitForFunction(() => Number(window.subhunt.status()?.tick) > 0);
  while (!(await page.evaluate(() => window.subhunt.status()?.shotsFired))) {
    await page.keyboard.press('Space', { delay: 100 });
  }
  const firstTorpedo = weigh(folder, paths);
  await context.close();
  return { title, firstTorpedo };
}
