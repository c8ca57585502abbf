import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeServiceWorker } from '../../scripts/offline/plugin';

/** A static host with the built game in a folder, which can get a new release and go down. */
export async function openHost() {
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
