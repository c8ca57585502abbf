// The service worker. It holds one whole release, and never changes it under an open page.
import { getCacheKeyForURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import type { WorkerRequest } from './requests';

/** The build writes in every file of the site, with its hash. */
declare const RELEASE_FILES: PrecacheEntry[];

/** TypeScript's own types for a worker cannot be loaded beside those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'message',
    listener: (event: MessageEvent<WorkerRequest> & { waitUntil(work: unknown): void }) => void,
  ): void;
};

/** Other sites, and other copies of the game, may share the origin. */
async function countOpenTabs(): Promise<number> {
  const { scope } = self.registration;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, '') === scope).length;
}

async function grant(request: WorkerRequest): Promise<boolean> {
  if (request.wish === 'serve' && getCacheKeyForURL(request.script)) {
    await self.clients.claim();
    return true;
  }
  if (request.wish === 'takeOver' && (await countOpenTabs()) <= 1) {
    void self.skipWaiting();
    return true;
  }
  return false;
}

precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener('message', (event) => {
  event.waitUntil(grant(event.data).then((isDone) => event.ports[0].postMessage(isDone)));
});
