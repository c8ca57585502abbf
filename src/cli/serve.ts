import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import compression from '@polka/compression';
import type { Command } from 'commander';
import sirv from 'sirv';
import { type Context, wholeNumber } from './context';
import { reasonOf } from './files';

const DEFAULT_PORT = 1997;
const PORTS_TO_TRY = 20;
/** Node takes an empty host for every address too. */
const EVERY_ADDRESS = new Set(['0.0.0.0', '::', '']);

function createSiteServer(folder: string): Server {
  const compress = compression();
  // `dev` looks at the disk on each request, so that a new build is served without a restart.
  const send = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => send(request, response));
  });
}

/** Resolves to null once it listens, or to the reason why it cannot. */
function listen(server: Server, port: number, host: string): Promise<string | null> {
  return once(server.listen(port, host), 'listening').then(() => null, reasonOf);
}

/** Nobody can open 0.0.0.0, so it gives way to this computer's addresses on its networks. */
export function namesOf(host: string, networks = networkInterfaces()): string[] {
  if (!EVERY_ADDRESS.has(host)) {
    return [host.includes(':') ? `[${host}]` : host];
  }
  const outer = Object.values(networks)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outer.length > 0 ? outer.map(({ address }) => address) : ['127.0.0.1'];
}

export function addServe(program: Command, context: Context): void {
  const { t, print, siteFolder } = context;
  program
    .allowExcessArguments()
    .option('--port <n>', t('serve.port', { port: DEFAULT_PORT }), wholeNumber(context, 0, 65_535))
    .option('--host <host>', t('serve.host'), '127.0.0.1')
    .action(async ({ port, host }: { port?: number; host: string }) => {
      if (program.args.length > 0) {
        const choices = program.commands.map((command) => command.name()).join(', ');
        program.error(t('unknownCommand', { name: program.args[0], choices }));
      }
      const server = createSiteServer(siteFolder);
      const ports =
        port === undefined
          ? Array.from({ length: PORTS_TO_TRY }, (_, index) => DEFAULT_PORT + index)
          : [port];
      let reason: string | null = null;
      for (const candidate of ports) {
        reason = await listen(server, candidate, host);
        if (reason !== 'EADDRINUSE') {
          break;
        }
      }
      if (reason) {
        program.error(t('serve.failed', { host, port: ports[0], reason }));
      }
      const { port: taken } = server.address() as AddressInfo;
      for (const name of namesOf(host)) {
        print(t('serve.running', { url: `http://${name}:${taken}/` }));
      }
    });
}
