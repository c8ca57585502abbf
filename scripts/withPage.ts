import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { createServer, type InlineConfig } from 'vite';
import { chromiumOptions } from './chromium';

interface Site extends Pick<InlineConfig, 'plugins' | 'optimizeDeps'> {
  /** The folder of `scripts/` that holds the page's `index.html`. */
  folder: string;
  /** From the project's root. Its files are served beside the page. */
  assets?: string;
  /** Any free one, if left out. */
  port?: number;
}

function pathOf(fromRoot: string): string {
  return fileURLToPath(new URL(`../${fromRoot}`, import.meta.url));
}

/** Opens a script's own page in Chromium, for work that needs a canvas, WebGL or Web Audio. */
export async function withPage<T>(
  { folder, assets, port = 0, ...options }: Site,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const server = await createServer({
    ...options,
    configFile: false,
    root: pathOf(`scripts/${folder}`),
    publicDir: assets ? pathOf(assets) : false,
    cacheDir: pathOf(`node_modules/.vite-scripts/${folder}`),
    logLevel: 'warn',
    // A reload in the middle of the work would lose it.
    server: { host: '127.0.0.1', port, hmr: false, watch: null },
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    await server.listen();
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => {
      if (message.type() === 'error') {
        console.error(message.text());
      }
    });
    await page.goto(server.resolvedUrls?.local[0] ?? '', { timeout: 0 });
    return await work(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
