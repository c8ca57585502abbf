import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchAsset } from '../../src/game/assets';

test.each([
  ['is refused', (response) => response.writeHead(503).end(), 'HTTP 503'],
  ['stops halfway', (response) => response.write('half'), 'out of patience'],
])('a file that %s is named, with the reason', async (_, answer, reason) => {
  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(patience.signal);
  const server = createServer((_request, response) => {
    answer(response);
    if (!response.writableEnded) {
      patience.abort(new Error('out of patience'));
    }
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    timeout.mockRestore();
    server.close().closeAllConnections();
  });
  await once(server, 'listening');
  const file = `http://127.0.0.1:${server.address().port}/ship.webp`;
  await expect(fetchAsset(file)).rejects.toMatchObject({ file, values: { reason } });
});
