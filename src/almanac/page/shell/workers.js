/** Talking to the service worker, `site/workers/offline.js`. */

/**
 * @typedef {"page" | "hints" | "python"} FileGroup
 *   A group of the site's files. Each needs those before it.
 * @typedef {{part: FileGroup, language: string, game?: string}} CacheRequest
 *   What to cache. The weights for `game` are fetched before the other games'.
 * @typedef {{edition: string, isKept: boolean, isWhole: boolean}} CacheState
 *   The worker's build, whether it has what was asked for, and whether it has every part.
 */

/** The browser's service workers, or undefined in an insecure page or a frame that forbids them. */
export const serviceWorkers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/** The worker that served this page, if one did. */
export const firstController = serviceWorkers?.controller;

/** Resolves when the site is installed as an app, or at once if it is running as one. */
export const installed = new Promise((resolve) => {
  addEventListener("appinstalled", resolve);
  if (matchMedia("(display-mode: standalone)").matches) resolve(undefined);
});

/**
 * Ask a service worker to cache some files, and return its answer. The promise never settles if the
 * browser stops the worker first.
 * @param {ServiceWorker} worker
 * @param {CacheRequest} request
 * @returns {Promise<CacheState>}
 */
export function askToCache(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
