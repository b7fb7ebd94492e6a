/** The site's files, as both workers get them: from our cache, or else fetched, checked and kept. */

/** @import {Asset} from "almanac-build" */

import { edition } from "almanac-build";
import { cacheName } from "../../page/lib/caches.js";
import { Patience, pause } from "../../page/lib/patience.js";

const MEMORY = "python-memory";
const RETRY_MS = [300, 1000, 2000, 4000];
const PATIENCE_MS = 30_000;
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

  /** @param {URL} root The site's folder. */
  constructor(root) {
    this.#root = root;
    this.#cache = self.caches?.open(cacheName(root, edition)).catch(() => undefined);
  }

  /**
   * An earlier build's copy will do, since a file's name tells its content.
   * @param {Asset} asset
   * @param {(bytes: number) => void} [onProgress] Told only of a download.
   */
  async get(asset, onProgress) {
    const [url, cache] = [new URL(asset.path, this.#root), await this.#cache];
    const own = await cache?.match(url);
    if (own) return own;
    const older = await (cache && (await caches.match(url)))?.arrayBuffer();
    const isSound = older && (await isWhole(older, asset));
    const content = isSound ? older : await download(url, asset, onProgress);
    const response = new Response(content, { headers: headersFor(asset.path) });
    await cache?.put(url, response.clone()).catch(() => {}); // With the disk full, play goes on.
    return response;
  }

  /** @param {Asset} asset */
  async has({ path }) {
    return Boolean(await (await this.#cache)?.match(new URL(path, this.#root)));
  }

  /** Python's memory from an earlier start, if that was kept. */
  async memory() {
    const kept = await (await this.#cache)?.match(new URL(MEMORY, this.#root));
    return kept?.arrayBuffer().catch(() => undefined);
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async keepMemory(memory) {
    const cache = await this.#cache;
    await cache?.put(new URL(MEMORY, this.#root), new Response(memory)).catch(() => {});
  }
}

/** @param {URL} url @param {Asset} asset @param {(bytes: number) => void} [onProgress] */
async function download(url, asset, onProgress) {
  for (let failures = 0; ; failures++) {
    try {
      const content = await fetched(url, failures ? "reload" : "default", onProgress);
      if (await isWhole(content, asset)) return content;
      throw new Error("something else came in its place");
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      const cause = name === "Error" ? message : "the connection failed";
      if (failures === RETRY_MS.length) throw new Error(`${asset.path} did not arrive: ${cause}`);
      await pause(RETRY_MS[failures]);
    }
  }
}

/** @param {URL} url @param {RequestCache} cache @param {(bytes: number) => void} [onProgress] */
async function fetched(url, cache, onProgress) {
  const patience = new Patience(PATIENCE_MS);
  try {
    const { ok, status, body } = await fetch(url, { cache, signal: patience.signal });
    if (!ok || !body) throw new Error(`the host answered ${status}`);
    const reader = body.getReader();
    const chunks = [];
    for (let bytes = 0; ; patience.renew()) {
      onProgress?.(bytes);
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).arrayBuffer();
      chunks.push(value);
      bytes += value.length;
    }
  } finally {
    patience.end();
  }
}

/**
 * A page that is not secure has no digests. It keeps nothing, and gzip has a check of its own.
 * @param {ArrayBuffer} content
 * @param {Asset} asset
 */
async function isWhole(content, { size, digest }) {
  if (!crypto.subtle) return content.byteLength === size;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(found, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}
