// Builds the service worker last, when every file that it must keep is there.
import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';

export const LICENCES_FILE = 'licences.txt';
const WORKER_FILE = 'service-worker.js';
/** A browser that has service workers takes the `.woff2` of each font. */
const NEVER_FETCHED = /\.woff$/;

/** With `integrity`, a host that is halfway through an upload cannot leave a mixed copy. */
function listRelease(folder: string): PrecacheEntry[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .filter((path) => path !== WORKER_FILE && !NEVER_FETCHED.test(path) && !path.endsWith('.txt'))
    .toSorted()
    .map((path) => {
      const hash = createHash('sha256').update(readFileSync(join(folder, path)));
      const digest = hash.digest();
      return {
        url: path.replaceAll(sep, '/'),
        // A name under `assets/` has a hash in it, so the browser's own cache may answer.
        revision: path.startsWith('assets') ? null : digest.toString('hex', 0, 8),
        integrity: `sha256-${digest.toString('base64')}`,
      };
    });
}

export async function writeServiceWorker(folder: string): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: {
      RELEASE_FILES: JSON.stringify(listRelease(folder)),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      write: false,
      license: true,
      lib: { entry: 'src/offline/worker.ts', formats: ['iife'], name: 'worker' },
    },
  })) as Rolldown.RolldownOutput[];
  for (const file of output) {
    if (file.type === 'chunk') {
      writeFileSync(join(folder, WORKER_FILE), file.code);
    } else {
      appendFileSync(join(folder, LICENCES_FILE), `\n${String(file.source)}`);
    }
  }
}

export const serviceWorker: Plugin = {
  name: 'service-worker',
  apply: 'build',
  writeBundle: {
    order: 'post',
    sequential: true,
    handler: ({ dir = 'dist' }) => writeServiceWorker(dir),
  },
};
