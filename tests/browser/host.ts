import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeServiceWorker } from '../../scripts/offline/plugin';
import { test } from './game';

/** A static host with the built game in a folder, which can get a new release and go down. */
async function openHost() {
  const root = mkdtempSync(join(tmpdir(), 'subhunt-host-'));
  const folder = join(root, 'games/123');
  cpSync('dist', folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    site: `http://127.0.0.1:${server.address().port}/games/123/`,
    /** Adds the comment to the page and to a level. */
    async release(comment) {
      appendFileSync(join(folder, 'index.html'), `<!-- ${comment} -->`);
      appendFileSync(join(folder, 'missions/covert-2.lvl'), `// ${comment}\n`);
      await writeServiceWorker(folder);
    },
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

/** A test whose relative links lead to such a host. */
export const hosted = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run) => {
    const host = await openHost();
    await run(host);
    host.close();
  },
  baseURL: ({ host }, run) => run(host.site),
});
