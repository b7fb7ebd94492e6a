/**
 * The service worker. It holds one build whole: its pages in itself, and the rest in its cache.
 *
 * A new build takes over as soon as it has every file. An open page is not disturbed, and goes on
 * with its own build's files, which are deleted at a later upgrade.
 */

import { assets, edition, pages } from "almanac-build";
import { cacheName } from "../../page/lib/caches.js";
import { Files, headersFor } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);

worker.addEventListener("install", (event) => {
  event.waitUntil(keepAll().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteUnusedBuilds()]));
});

worker.addEventListener("message", (event) => {
  // The old worker stays if it is woken just as it stops. Asking again stops it again.
  if (event.data === "take over") worker.skipWaiting();
  // A page asks whether it can play offline. Others on the same host may have emptied our cache.
  else event.waitUntil(keepAll().then(() => event.source?.postMessage({ offline: true, edition })));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const response = responseFor(url.pathname.slice(root.pathname.length), event.request);
  if (response) event.respondWith(response);
});

/** Nothing, for what is not ours. @param {string} path @param {Request} request */
function responseFor(path, request) {
  const page = path.replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(pages, page)) return new Response(pages[page], { headers: headersFor(page) });
  if (Object.hasOwn(pages, `${path}/index.html`)) return Response.redirect(`${root}${path}/`);
  // The engine's worker gets its own large files, so that it can say how they are coming on.
  if (!path.startsWith("assets/") || path.endsWith(".bin")) return null;
  const asset = Object.values(assets).find((asset) => asset.path === path);
  if (asset) return new Files(root).get(asset);
  return caches.match(request.url).then((older) => older ?? fetch(request));
}

async function keepAll() {
  const files = new Files(root);
  for (const asset of Object.values(assets)) {
    await files.get(asset);
    if (!(await files.has(asset))) throw new Error(`${asset.path} could not be kept`);
  }
}

async function deleteUnusedBuilds() {
  for (const name of await caches.keys()) {
    if (!name.startsWith(cacheName(root, "")) || name === cacheName(root, edition)) continue;
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (free) => free && caches.delete(name),
    );
  }
}
