/**
 * The service worker. It holds one build whole: its pages in itself, and the rest in its cache.
 *
 * The first build takes over as soon as it has the page, which plays with no engine. A later one
 * also waits for the engine, if the player had that. An open page is not disturbed, and goes on
 * with its own build's files.
 *
 * It holds the pages of the site's first language. Of the others it keeps only those that are played in.
 */

/** @import {Asset} from "almanac-build" */

import { assets, edition, pages } from "almanac-build";
import { cacheName } from "../../page/lib/caches.js";
import { Backoff, pause } from "../../page/lib/patience.js";
import { savesData } from "../../page/lib/save-data.js";
import { Files, headersFor } from "./files.js";

const TRIES = 4;
const QUIET_MS = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);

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
    event.waitUntil(pause(QUIET_MS).then(() => void worker.skipWaiting()));
  // A page asks whether it can play offline. Others on the same host may have emptied our cache.
  else
    event.waitUntil(
      check(event.data?.keep !== "page", event.data?.language).then((news) =>
        event.source?.postMessage(news),
      ),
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
  const inLanguage = assets[`pages-${path.split("/")[0]}.json`];
  if (inLanguage) return pageFrom(inLanguage, path, page).catch(() => fetch(request));
  // The engine's worker gets its own large files, so that it can say how they are coming on.
  if (!path.startsWith("assets/") || path.endsWith(".bin")) return null;
  const asset = Object.values(assets).find((asset) => asset.path === path);
  if (asset) return new Files(root).get(asset);
  return caches.match(request.url).then((older) => older ?? fetch(request));
}

/** @param {Asset} asset One language's pages. @param {string} path @param {string} page */
async function pageFrom(asset, path, page) {
  const own = await (await new Files(root).get(asset)).json();
  if (Object.hasOwn(own, `${path}/index.html`)) return Response.redirect(`${root}${path}/`);
  if (!Object.hasOwn(own, page)) throw new Error(`${path} is not one of ours`);
  return new Response(own[page], { headers: headersFor(page) });
}

/** @param {(string | undefined)[]} languages */
const assetsIn = (...languages) =>
  Object.values(assets).filter(({ language }) => !language || languages.includes(language));

/** @param {Asset} asset */
const isEngine = ({ path }) => /^assets\/engine-|\.bin$/.test(path);

async function install() {
  const before = await keptBefore();
  const had = (/** @type {string} */ start) =>
    before.some((url) => url.includes(`/assets/${start}-`));
  const wantsEngine = !savesData() && had("python");
  const languages = Object.values(assets).map(({ language }) => language);
  // A build from before there were languages had one script, in English.
  const played = languages.filter(
    (code) =>
      had(`page-${code}`) || (code === "en" && before.some((url) => /page-\w{12}\.js/.test(url))),
  );
  for (const asset of assetsIn(...played)) {
    const isAtHand = await caches.match(new URL(asset.path, root));
    if (wantsEngine || isAtHand || !isEngine(asset)) await keep(asset);
  }
}

/** The addresses of what other builds have. */
async function keptBefore() {
  const kept = (await otherBuilds()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(kept)).flat().map(({ url }) => url);
}

/** @param {boolean} withEngine */
async function check(withEngine, language = "en") {
  const [files, all] = [new Files(root), assetsIn(language)];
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
