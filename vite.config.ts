import { createHash } from 'node:crypto';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { localeFiles } from './scripts/locales/plugin.js';
import { LICENCES_FILE, serviceWorker } from './scripts/offline/plugin.js';

/** The one inline style that react-aria adds. The browser tests fail if it changes. */
const PRESSABLE_STYLE = `@layer {
  [data-react-aria-pressable] {
    touch-action: pan-x pan-y pinch-zoom;
  }
}`;

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' 'sha256-${createHash('sha256').update(PRESSABLE_STYLE).digest('base64')}'`,
  "img-src 'self' blob: data:",
].join('; ');

/** Only in the built page: the development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** These stub nothing, so they share their modules. That spares loading and compiling the rules for each file. */
const RULES_TESTS = [
  'tests/scripts/*.test.ts',
  'tests/game/{alligator,core}/**/*.test.ts',
  'tests/game/subhunt/*.test.ts',
  'tests/game/subhunt/{editor,levels,patrol,sim}/*.test.ts',
];

/** Each gets a fresh context in a shared process, which spares loading jsdom. The kiosk's test replaces `location`, and that needs a process. */
const SCREEN_TESTS = ['tests/ui/**/!(kiosk).test.tsx'];

export default defineConfig({
  base: './',
  plugins: [localeFiles, react(), contentSecurityPolicy, serviceWorker],
  // A worker that is a module can fetch the physics engine when it needs it.
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: LICENCES_FILE },
    // Kilobytes. Rapier is one file of this size, and is fetched only when a boat sails.
    chunkSizeWarningLimit: 4500,
    // React changes less often than the game, so a returning player keeps it cached.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ }] },
      },
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'rules', include: RULES_TESTS, isolate: false } },
      { extends: true, test: { name: 'screens', include: SCREEN_TESTS, pool: 'vmForks' } },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...RULES_TESTS, ...SCREEN_TESTS],
        },
      },
    ],
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    coverage: { include: ['src/**/*.{ts,tsx}'], reporter: ['text-summary', 'html'] },
  },
});
