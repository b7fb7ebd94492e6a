/**
 * The service worker. It holds one build: the pages that name no language in itself, and the rest
 * in its cache. Of the languages it keeps only those that are played in.
 *
 * The first build takes over as soon as it has the page, which plays by itself. A later one also
 * waits for the hints and for Python, if the player had those. An open page is not disturbed, and
 * goes on with its own build's files.
 */

/** @import {Asset} from "almanac-build" */
/** @typedef {{part?: Asset["part"], language: string, game?: string}} Wish As `page/shell/workers.js` sends it. */

import { assets, edition, languages, offlinePage, pages, signposts } from "almanac-build";
import { Download } from "../../page/engine/download.js";
import { cacheName } from "../../page/lib/caches.js";
import { Backoff, pause } from "../../page/lib/patience.js";
import { savesData } from "../../page/lib/save-data.js";
import { Files, headersFor, weightsFor } from "./files.js";

const TRIES_TO_INSTALL = 4;
const QUIET_MS = 1000;
/** In the order in which they are fetched. @type {Asset["part"][]} */
const PARTS = ["page", "hints", "python"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
/** Those that broke off, by path, so that the next try goes on from there. @type {Map<string, Download>} */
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
  event.waitUntil(grant(event.data).then((holdings) => asker?.postMessage(holdings)));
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

/** Returns null for what the browser is to fetch by itself. @param {string} path @param {Request} request */
function responseFor(path, request) {
  const own = pageAmong(pages, path);
  if (own) return own;
  const signpost = pageAmong(signposts, path);
  if (signpost) return hostsPageOr(signpost, request);
  const [folder] = path.split("/");
  if (languages.includes(folder)) return pageInLanguage(folder, path, request);
  if (request.mode === "navigate") return fromHost(request);
  // Whoever wants a large file gets it for themselves, so that they can say how it is coming on.
  if (folder !== "assets" || path.endsWith(".bin")) return null;
  const asset = Object.values(assets).find((asset) => asset.path === path);
  if (asset) return new Files(root).get(asset);
  return caches.match(request.url).then((older) => older ?? fetch(request));
}

/** Returns the answer for a path, if it names one of these pages. @param {Record<string, string>} texts By path. @param {string} path */
function pageAmong(texts, path) {
  const page = path.replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(texts, page)) return new Response(texts[page], { headers: headersFor(page) });
  return Object.hasOwn(texts, `${path}/index.html`) ? Response.redirect(`${root}${path}/`) : null;
}

/**
 * Offline, an address in a language that is not kept leads to the same page in one that is.
 * @param {string} code
 * @param {string} path
 * @param {Request} request
 */
async function pageInLanguage(code, path, request) {
  const files = new Files(root);
  const isPlayable = request.mode !== "navigate" || (await tryToKeep(assets[`page-${code}.js`]));
  const kept = isPlayable && (await files.get(assets[`pages-${code}.json`]).catch(() => null));
  const page = kept && pageAmong(await kept.json(), path);
  if (page) return page;
  if (request.mode !== "navigate") return fetch(request);
  const unprefixed = path.slice(code.length + 1);
  if (kept || !pageAmong(pages, unprefixed)) return fromHost(request);
  return fetch(request).catch(() => Response.redirect(root + unprefixed));
}

/** The owner may have a page of their own where ours only leads elsewhere. @param {Response} ours @param {Request} request */
async function hostsPageOr(ours, request) {
  const theirs = await fetch(request).catch(() => null);
  return theirs && theirs.status < 400 ? theirs : ours;
}

/** Returns the host's page, or ours that says that it cannot be reached. @param {Request} request */
const fromHost = (request) =>
  fetch(request).catch(() => new Response(offlinePage, { headers: headersFor(".html") }));

/** Returns the files of this part and of those before it, for these languages. @param {Asset["part"]} last @param {string[]} codes */
const assetsUpTo = (last, codes) =>
  PARTS.slice(0, PARTS.indexOf(last) + 1).flatMap((part) =>
    Object.values(assets).filter(
      (asset) => asset.part === part && (!asset.language || codes.includes(asset.language)),
    ),
  );

/** Keep whatever the builds before this one had kept. */
async function install() {
  const before = await keptBefore();
  const had = (/** @type {string} */ name) =>
    before.some((url) => url.includes(`/assets/${name}-`));
  const played = languages.filter((code) => had(`page-${code}`));
  const part = savesData() ? "page" : had("python") ? "python" : had("weights") ? "hints" : "page";
  const codes = played.length || !before.length ? played : languages.slice(0, 1);
  const wanted = assetsUpTo(part, codes);
  for (const asset of assetsUpTo("python", codes)) {
    const isAtHand = await caches.match(new URL(asset.path, root));
    if (isAtHand || wanted.includes(asset)) await insistOn(asset);
  }
}

/** Returns the addresses of what other builds have. */
async function keptBefore() {
  const kept = (await otherBuilds()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(kept)).flat().map(({ url }) => url);
}

/** Try once to keep what a page wishes for, and return how things then stand. @param {Wish} wish */
async function grant({ part = "page", language, game = "" }) {
  const files = new Files(root);
  const codes = languages.includes(language) ? [language] : languages.slice(0, 1);
  // The engine's words are small, and a change of language would otherwise leave Python mute.
  const words = (await files.has(assets["python.bin"])) ? assetsUpTo("python", codes) : [];
  const first = Object.keys(weightsFor(game)).map((name) => assets[name]);
  const wanted = [
    ...assetsUpTo("page", codes),
    ...words.filter((asset) => asset.language),
    ...(part === "page" ? [] : [assets["kernels.bin"], ...first, ...assetsUpTo(part, codes)]),
  ];
  let isKept = true;
  for (const asset of new Set(wanted)) if (!(await tryToKeep(asset))) isKept = false;
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await deleteUnusedBuilds();
  const kept = await Promise.all(assetsUpTo("python", codes).map((asset) => files.has(asset)));
  return { edition, isKept, isWhole: kept.every(Boolean) };
}

/** Returns whether the file is in the cache after at most one try. Others on the host may have emptied that. @param {Asset} asset */
async function tryToKeep(asset) {
  const files = new Files(root);
  const download = downloads.get(asset.path) ?? new Download(files.urlOf(asset), asset);
  // A host may compress any other kind of file on the way, and a range of that cannot be joined on.
  if (asset.path.endsWith(".bin")) downloads.set(asset.path, download);
  try {
    await files.get(asset, download);
    downloads.delete(asset.path);
    return await files.has(asset);
  } catch {
    return false;
  }
}

/** Keep a file, or throw after a few tries. @param {Asset} asset */
async function insistOn(asset) {
  const backoff = new Backoff(300, 4000);
  for (let tries = 1; !(await tryToKeep(asset)); tries++) {
    if (tries === TRIES_TO_INSTALL) throw new Error(`${asset.path} could not be kept`);
    await backoff.pause();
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
