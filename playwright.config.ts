import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium';

const PORT = Number(process.env.TEST_PORT ?? 4197);

export default defineConfig({
  testDir: 'tests/browser',
  // One test loads or draws while the other waits for game time to pass.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 720 },
    // Or every test would save the whole game for playing offline.
    serviceWorkers: 'block',
    locale: 'en-GB',
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: `npm run --silent build && node build/subhunt.js --port ${PORT}`,
    port: PORT,
    timeout: 180_000,
  },
});
