/** What a page may ask of a service worker. The answer is whether it was done. */
export type WorkerRequest =
  /** Serve the open pages, if this script of the page is of the worker's own release. */
  | { wish: 'serve'; script: string }
  /** Replace the release in use, if no other tab is on it. */
  | { wish: 'takeOver' };

export function ask(worker: ServiceWorker, request: WorkerRequest): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    worker.postMessage(request, [port2]);
  });
}
