/**
 * The service worker for one build. The pages whose addresses name no language are bundled into it,
 * and the other files are in its cache. It caches only the languages that are played in.
 *
 * The first build takes over as soon as it has the page, which plays by itself. A later one also
 * waits for the hints and for Python, if the player had those. An open page is not disturbed, and
 * goes on with its own build's files.
 */

/** @import {Asset} from "almanac-build" */
/**
 * What a page asks to have cached, as `page/shell/workers.js` sends it.
 * @typedef {{part?: Asset["part"], language: string, game?: string}} CacheRequest
 */

import { assets, edition, languages, offlinePage, pages, signposts } from "almanac-build";
import { Download } from "../../page/engine/download.js";
import { cacheName } from "../../page/lib/caches.js";
import { savesData } from "../../page/lib/save-data.js";
import { Backoff, pause } from "../../page/lib/timers.js";
import { Files, headersFor, weightsFor } from "./files.js";

const TRIES_TO_INSTALL = 4;
const QUIET_MS = 1000;
/**
 * The groups of assets, in the order in which they are fetched.
 * @type {Asset["part"][]}
 */
const PARTS = ["page", "hints", "python"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
/**
 * The downloads that broke off, by path, so that the next try goes on from there.
 * @type {Map<string, Download>}
 */
const downloads = new Map();

worker.addEventListener("install", (event) => {
  event.waitUntil(install().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteUnusedBuilds()]));
});

worker.addEventListener("message", (event) => {
  // Chromium keeps the old worker if any request wakes it just as it stops. It heeds one more ask,
  // so that is saved until the page has fallen quiet.
  if (event.data === "take over")
    return event.waitUntil(pause(QUIET_MS).then(() => void worker.skipWaiting()));
  const asker = event.ports[0] ?? event.source;
  event.waitUntil(cacheRequested(event.data).then((state) => asker?.postMessage(state)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const isOurs = request.method === "GET" && url.href.startsWith(root.href);
  // With "no-store", the page is asking what the host itself has.
  if (!isOurs || request.cache === "no-store") return;
  const response = responseFor(url.pathname.slice(root.pathname.length), request);
  if (response) event.respondWith(response);
});

/**
 * Return the response for a path within the site, or null if the browser is to fetch it itself.
 * @param {string} path
 * @param {Request} request
 */
function responseFor(path, request) {
  const own = pageAmong(pages, path);
  if (own) return own;
  const signpost = pageAmong(signposts, path);
  if (signpost) return hostsPageOr(signpost, request);
  const [folder] = path.split("/");
  if (languages.includes(folder)) return pageInLanguage(folder, path, request);
  if (request.mode === "navigate") return fromHost(request);
  // A large file is left to the page or worker that wants it, which reports the progress.
  if (folder !== "assets" || path.endsWith(".bin")) return null;
  const asset = Object.values(assets).find((asset) => asset.path === path);
  if (asset) return new Files(root).get(asset);
  return caches.match(request.url).then((older) => older ?? fetch(request));
}

/**
 * Return the page that a path names, or a redirect to its folder, or null if it is none of these.
 * @param {Record<string, string>} texts The pages, by path.
 * @param {string} path
 */
function pageAmong(texts, path) {
  const page = path.replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(texts, page)) return new Response(texts[page], { headers: headersFor(page) });
  return Object.hasOwn(texts, `${path}/index.html`) ? Response.redirect(`${root}${path}/`) : null;
}

/**
 * Return the response for a path in a language's folder. Offline, an address in a language that is
 * not cached is redirected to the same page in one that is.
 * @param {string} code
 * @param {string} path
 * @param {Request} request
 */
async function pageInLanguage(code, path, request) {
  const files = new Files(root);
  const isPlayable = request.mode !== "navigate" || (await tryToCache(assets[`page-${code}.js`]));
  const kept = isPlayable && (await files.get(assets[`pages-${code}.json`]).catch(() => null));
  const page = kept && pageAmong(await kept.json(), path);
  if (page) return page;
  if (request.mode !== "navigate") return fetch(request);
  const unprefixed = path.slice(code.length + 1);
  if (kept || !pageAmong(pages, unprefixed)) return fromHost(request);
  return fetch(request).catch(() => Response.redirect(root + unprefixed));
}

/**
 * Return the host's page if it has one, and otherwise ours. The site's owner may have a page of
 * their own where ours is only a signpost.
 * @param {Response} ours
 * @param {Request} request
 */
async function hostsPageOr(ours, request) {
  const theirs = await fetch(request).catch(() => null);
  return theirs && theirs.status < 400 ? theirs : ours;
}

/**
 * Return the host's page, or ours that says that it cannot be reached.
 * @param {Request} request
 */
const fromHost = (request) =>
  fetch(request).catch(() => new Response(offlinePage, { headers: headersFor(".html") }));

/**
 * Return the assets of this part and of those before it, for these languages.
 * @param {Asset["part"]} last
 * @param {string[]} codes
 */
const assetsUpTo = (last, codes) =>
  PARTS.slice(0, PARTS.indexOf(last) + 1).flatMap((part) =>
    Object.values(assets).filter(
      (asset) => asset.part === part && (!asset.language || codes.includes(asset.language)),
    ),
  );

/** Cache this build's page, and as many more of its parts as earlier builds had cached. */
async function install() {
  const before = await cachedByOtherBuilds();
  const had = (/** @type {string} */ name) =>
    before.some((url) => url.includes(`/assets/${name}-`));
  const played = languages.filter((code) => had(`page-${code}`));
  const part = savesData() ? "page" : lastPartCached(had);
  const codes = played.length || !before.length ? played : languages.slice(0, 1);
  const wanted = assetsUpTo(part, codes);
  for (const asset of assetsUpTo("python", codes)) {
    const isCached = await caches.match(new URL(asset.path, root));
    if (isCached || wanted.includes(asset)) await cacheWithRetries(asset);
  }
}

/**
 * Return the last of the parts that earlier builds had cached.
 * @param {(name: string) => boolean} had Whether they had an asset whose name starts so.
 * @returns {Asset["part"]}
 */
function lastPartCached(had) {
  if (had("python")) return "python";
  return had("weights") ? "hints" : "page";
}

/** Return the addresses of the files in other builds' caches. */
async function cachedByOtherBuilds() {
  const kept = (await otherBuilds()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(kept)).flat().map(({ url }) => url);
}

/**
 * Try once to cache what a page asks for. Return this build's name, whether all that was asked for
 * is cached, and whether every part is.
 * @param {CacheRequest} request
 */
async function cacheRequested({ part = "page", language, game = "" }) {
  const files = new Files(root);
  const codes = languages.includes(language) ? [language] : languages.slice(0, 1);
  // Python's translations are small, and it cannot answer in a new language offline without them.
  const words = (await files.has(assets["python.bin"])) ? assetsUpTo("python", codes) : [];
  const first = Object.keys(weightsFor(game)).map((name) => assets[name]);
  const wanted = [
    ...assetsUpTo("page", codes),
    ...words.filter((asset) => asset.language),
    ...(part === "page" ? [] : [assets["kernels.bin"], ...first, ...assetsUpTo(part, codes)]),
  ];
  let isKept = true;
  for (const asset of new Set(wanted)) if (!(await tryToCache(asset))) isKept = false;
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await deleteUnusedBuilds();
  const kept = await Promise.all(assetsUpTo("python", codes).map((asset) => files.has(asset)));
  return { edition, isKept, isWhole: kept.every(Boolean) };
}

/**
 * Try once to cache an asset, and return whether it is then in the cache. Other pages on the same
 * host may have emptied the cache.
 * @param {Asset} asset
 */
async function tryToCache(asset) {
  const files = new Files(root);
  const download = downloads.get(asset.path) ?? new Download(files.urlOf(asset), asset);
  // Only `.bin` files are resumed: a host may compress the others, whose ranges would not join up.
  if (asset.path.endsWith(".bin")) downloads.set(asset.path, download);
  try {
    await files.get(asset, download);
    downloads.delete(asset.path);
    return await files.has(asset);
  } catch {
    return false;
  }
}

/**
 * Cache an asset, or throw after a few tries.
 * @param {Asset} asset
 */
async function cacheWithRetries(asset) {
  const backoff = new Backoff(300, 4000);
  for (let tries = 1; !(await tryToCache(asset)); tries++) {
    if (tries === TRIES_TO_INSTALL) throw new Error(`${asset.path} could not be kept`);
    await backoff.pause();
  }
}

/** Return the names of the caches of this site's other builds. */
const otherBuilds = async () =>
  (await caches.keys()).filter(
    (name) => name.startsWith(cacheName(root, "")) && name !== cacheName(root, edition),
  );

/** Delete the cache of each other build that no open page holds a lock on. */
async function deleteUnusedBuilds() {
  for (const name of await otherBuilds()) {
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (free) => free && caches.delete(name),
    );
  }
}
