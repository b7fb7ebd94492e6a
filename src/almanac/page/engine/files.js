/**
 * Getting the site's files, for the page and its workers: from our cache, or else from the host.
 */

/** @import {Asset, OnProgress} from "./download.js" */

import { Download, matchesAsset } from "./download.js";

/** The message that asks whoever is downloading a file to broadcast its progress. */
const PROGRESS_REQUEST = "how far?";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
};

/**
 * Return the headers to serve a file with. Its media type comes from its suffix, because the host
 * may give a wrong one.
 * @param {string} path
 */
export function headersFor(path) {
  const suffix = path.slice(path.lastIndexOf(".") + 1);
  return { "Content-Type": MEDIA_TYPES[suffix] ?? "application/octet-stream" };
}

/** The files of one build of the site. Each is downloaded once, checked and then cached. */
export class Files {
  /** There is none where the page is not secure, or the browser allows no storage. */
  #cache;
  #root;

  /**
   * @param {URL} root The site's folder.
   * @param {string} [cacheName] With none, nothing is cached.
   */
  constructor(root, cacheName) {
    this.#root = root;
    this.#cache = cacheName ? self.caches?.open(cacheName).catch(() => undefined) : undefined;
  }

  /** @param {Asset} asset */
  urlOf({ path }) {
    return new URL(path, this.#root);
  }

  /**
   * Return a file from the cache, or else make one try at downloading it, and cache it. If another
   * tab or worker is downloading it, wait for that and follow its progress.
   * @param {Asset} asset
   * @param {Download} download
   * @param {OnProgress} onProgress
   * @returns {Promise<Response>}
   */
  async get(asset, download = new Download(this.urlOf(asset), asset), onProgress = () => {}) {
    const url = this.urlOf(asset);
    const cache = await this.#cache;
    if (!cache) return responseOf(asset, await download.tryOnce(onProgress));
    const cached = await cache.match(url);
    if (cached) return cached;
    return withLock(url.href, onProgress, async (shareProgress) => {
      const cachedMeanwhile = await cache.match(url);
      if (cachedMeanwhile) return cachedMeanwhile;
      const content = (await findInAnyCache(url, asset)) ?? (await download.tryOnce(shareProgress));
      const response = responseOf(asset, content);
      await cache.put(url, response.clone()).catch(() => {}); // With the disk full, play goes on.
      return response;
    });
  }

  /**
   * Return whether a file is in this build's cache.
   * @param {Asset} asset
   */
  async has(asset) {
    const cache = await this.#cache;
    return Boolean(await cache?.match(this.urlOf(asset)));
  }
}

/**
 * Wrap a file's content in a response with the right headers.
 * @param {Asset} asset
 * @param {ArrayBuffer} content
 */
const responseOf = ({ path }, content) => new Response(content, { headers: headersFor(path) });

/**
 * Return a file's content from any cache that has a sound copy, such as an earlier build's, or else
 * undefined.
 * @param {URL} url
 * @param {Asset} asset
 */
async function findInAnyCache(url, asset) {
  const response = await caches.match(url);
  const content = await response?.arrayBuffer();
  return content && (await matchesAsset(content, asset)) ? content : undefined;
}

/**
 * Do the work while holding a lock that all tabs and workers respect, and return its result.
 * `onProgress` hears the progress of whoever holds the lock, so those who wait can show it too.
 * @param {string} name The lock's name.
 * @param {OnProgress} onProgress
 * @param {(shareProgress: OnProgress) => Promise<Response>} work
 */
async function withLock(name, onProgress, work) {
  const channel = new BroadcastChannel(name);
  /**
   * The bytes that have come. It is set only while this call holds the lock.
   * @type {number | undefined}
   */
  let loaded;
  /** @type {OnProgress} */
  const shareProgress = (bytes) => {
    loaded = bytes;
    onProgress(bytes);
    channel.postMessage(bytes);
  };
  channel.onmessage = ({ data }) => {
    if (data !== PROGRESS_REQUEST) onProgress(data);
    else if (loaded !== undefined) channel.postMessage(loaded);
  };
  channel.postMessage(PROGRESS_REQUEST);
  const run = () => work(shareProgress);
  try {
    return await (navigator.locks?.request(name, run) ?? run());
  } finally {
    channel.close();
  }
}
