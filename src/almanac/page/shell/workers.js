/** Speaking to the service worker, `site/workers/offline.js`. */

/**
 * @typedef {"page" | "hints" | "python"} Part Of the site's files. Each needs those before it.
 * @typedef {{part: Part, language: string, game?: string}} Wish The game's weights come first.
 * @typedef {{edition: string, isKept: boolean, isWhole: boolean}} Holdings
 *   The worker's build, whether it has what was wished for, and whether it has every part.
 */

/** Missing where the page is not secure, and out of bounds in some frames. */
export const offlineWorkers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/** The worker that served this page, if one did. */
export const firstController = offlineWorkers?.controller;

/** Resolves when the site is installed as an app, or at once if it is running as one. */
export const installed = new Promise((resolve) => {
  addEventListener("appinstalled", resolve);
  if (matchMedia("(display-mode: standalone)").matches) resolve(undefined);
});

/**
 * Ask a worker to keep some files, and return its answer. One that the browser stops gives none.
 * @param {ServiceWorker} worker
 * @param {Wish} wish
 * @returns {Promise<Holdings>}
 */
export function askToKeep(worker, wish) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(wish, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
