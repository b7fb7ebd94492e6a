/** The site's files, as the page and its workers get them: from our cache, or else fetched, checked and kept. */

/** @import {Asset, OnProgress} from "./download.js" */

import { Download, isWhole } from "./download.js";

const HOW_FAR = "how far?";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
};

/** Headers that do not depend on what the host thinks of a file. @param {string} path */
export function headersFor(path) {
  const suffix = path.slice(path.lastIndexOf(".") + 1);
  return { "Content-Type": MEDIA_TYPES[suffix] ?? "application/octet-stream" };
}

export class Files {
  /** Missing where the page is not secure, or the browser allows no storage. */
  #cache;
  #root;

  /** @param {URL} root The site's folder. @param {string} [cacheName] With none, nothing is kept. */
  constructor(root, cacheName) {
    this.#root = root;
    this.#cache = cacheName ? self.caches?.open(cacheName).catch(() => undefined) : undefined;
  }

  /** @param {Asset} asset */
  urlOf({ path }) {
    return new URL(path, this.#root);
  }

  /**
   * Get a file, with at most one try at downloading it. If another tab or worker is downloading it,
   * wait for that and follow its progress.
   * @param {Asset} asset
   * @param {Download} download
   * @param {OnProgress} onProgress
   * @returns {Promise<Response>}
   */
  async get(asset, download = new Download(this.urlOf(asset), asset), onProgress = () => {}) {
    const url = this.urlOf(asset);
    const cache = await this.#cache;
    if (!cache) return responseOf(asset, await download.attempt(onProgress));
    const kept = await cache.match(url);
    if (kept) return kept;
    return inTurn(url.href, onProgress, async (tellProgress) => {
      const keptMeanwhile = await cache.match(url);
      if (keptMeanwhile) return keptMeanwhile;
      const content = (await olderCopy(url, asset)) ?? (await download.attempt(tellProgress));
      const response = responseOf(asset, content);
      await cache.put(url, response.clone()).catch(() => {}); // With the disk full, play goes on.
      return response;
    });
  }

  /** @param {Asset} asset */
  async has(asset) {
    return Boolean(await (await this.#cache)?.match(this.urlOf(asset)));
  }
}

/** @param {Asset} asset @param {ArrayBuffer} content */
const responseOf = ({ path }, content) => new Response(content, { headers: headersFor(path) });

/** An earlier build's copy will do, since a file's name tells its content. @param {URL} url @param {Asset} asset */
async function olderCopy(url, asset) {
  const content = await (await caches.match(url))?.arrayBuffer();
  return content && (await isWhole(content, asset)) ? content : undefined;
}

/**
 * Do the work when no other tab or worker is doing work of this name. All who wait hear its progress.
 * @param {string} name
 * @param {OnProgress} onProgress
 * @param {(tellProgress: OnProgress) => Promise<Response>} work
 */
async function inTurn(name, onProgress, work) {
  const others = new BroadcastChannel(name);
  /** Only while this is doing the work. @type {number | undefined} */
  let done;
  /** @type {OnProgress} */
  const tellProgress = (bytes) => {
    done = bytes;
    onProgress(bytes);
    others.postMessage(bytes);
  };
  others.onmessage = ({ data }) => {
    if (data !== HOW_FAR) onProgress(data);
    else if (done !== undefined) others.postMessage(done);
  };
  others.postMessage(HOW_FAR);
  const run = () => work(tellProgress);
  try {
    return await (navigator.locks?.request(name, run) ?? run());
  } finally {
    others.close();
  }
}
