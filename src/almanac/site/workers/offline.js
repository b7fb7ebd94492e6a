/**
 * The service worker. It holds one build whole: its pages in itself, and the rest in its cache.
 *
 * The first build takes over as soon as it has the page, which plays with no engine. A later one
 * also waits for the engine, if the player had that. An open page is not disturbed, and goes on
 * with its own build's files.
 */

/** @import {Asset} from "almanac-build" */

import { assets, edition, pages } from "almanac-build";
import { cacheName } from "../../page/lib/caches.js";
import { Backoff } from "../../page/lib/patience.js";
import { savesData } from "../../page/lib/save-data.js";
import { Files, headersFor } from "./files.js";

const TRIES = 4;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);

worker.addEventListener("install", (event) => {
  event.waitUntil(install().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteUnusedBuilds()]));
});

worker.addEventListener("message", (event) => {
  // The old worker stays if it is woken just as it stops. Asking again stops it again.
  if (event.data === "take over") worker.skipWaiting();
  // A page asks whether it can play offline. Others on the same host may have emptied our cache.
  else
    event.waitUntil(
      check(event.data?.keep !== "page").then((news) => event.source?.postMessage(news)),
    );
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const { method, cache } = event.request;
  // With "no-store", the page is asking what the host itself has.
  if (method !== "GET" || cache === "no-store" || !url.href.startsWith(root.href)) return;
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

/** @param {Asset} asset */
const isEngine = ({ path }) => /^assets\/engine-|\.bin$/.test(path);

async function install() {
  const wantsEngine = !savesData() && (await hadEngine());
  for (const asset of Object.values(assets)) {
    const isAtHand = await caches.match(new URL(asset.path, root));
    if (wantsEngine || isAtHand || !isEngine(asset)) await keep(asset);
  }
}

async function hadEngine() {
  for (const name of await otherBuilds()) {
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => url.includes("/assets/python-"))) return true;
  }
  return false;
}

/** @param {boolean} withEngine */
async function check(withEngine) {
  const [files, all] = [new Files(root), Object.values(assets)];
  for (const asset of all) if (withEngine || !isEngine(asset)) await keep(asset);
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await deleteUnusedBuilds();
  const kept = await Promise.all(all.map((asset) => files.has(asset)));
  return { offline: kept.every(Boolean), edition };
}

/** @param {Asset} asset */
async function keep(asset) {
  const [files, backoff] = [new Files(root), new Backoff(300, 4000)];
  for (let tries = 0; !(await files.has(asset)); tries++) {
    if (tries === TRIES) throw new Error(`${asset.path} could not be kept`);
    await files.get(asset).catch(() => backoff.pause());
  }
}

const otherBuilds = async () =>
  (await caches.keys()).filter(
    (name) => name.startsWith(cacheName(root, "")) && name !== cacheName(root, edition),
  );

async function deleteUnusedBuilds() {
  for (const name of await otherBuilds()) {
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (free) => free && caches.delete(name),
    );
  }
}
