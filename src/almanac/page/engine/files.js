/** The site's files, as the page and its workers get them: from our cache, or else fetched, checked and kept. */

/** @import {Asset} from "./download.js" */

import { Download, isWhole } from "./download.js";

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

  /** @param {URL} root The site's folder. @param {string} cacheName */
  constructor(root, cacheName) {
    this.#root = root;
    this.#cache = self.caches?.open(cacheName).catch(() => undefined);
  }

  /** @param {Asset} asset */
  urlOf({ path }) {
    return new URL(path, this.#root);
  }

  /**
   * An earlier build's copy will do, since a file's name tells its content.
   * @param {Asset} asset
   * @param {Download} download It is tried once, if need be.
   */
  async get(asset, download = new Download(this.urlOf(asset), asset)) {
    const [url, cache] = [this.urlOf(asset), await this.#cache];
    const own = await cache?.match(url);
    if (own) return own;
    const older = await (cache && (await caches.match(url)))?.arrayBuffer();
    const content = older && (await isWhole(older, asset)) ? older : await download.attempt();
    const response = new Response(content, { headers: headersFor(asset.path) });
    await cache?.put(url, response.clone()).catch(() => {}); // With the disk full, play goes on.
    return response;
  }

  /** @param {Asset} asset */
  async has(asset) {
    return Boolean(await (await this.#cache)?.match(this.urlOf(asset)));
  }
}
