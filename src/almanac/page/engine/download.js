/** Fetching one of the site's files, and checking it. */

import { IdleTimeout } from "../lib/timers.js";

/**
 * One of the site's files.
 * @typedef {object} Asset
 * @property {string} path
 * @property {number} size In bytes.
 * @property {string} digest Its SHA-256, in hexadecimal.
 */

/** @typedef {(bytes: number) => void} OnProgress */

const LONGEST_SILENCE_MS = 30_000;
const PARTIAL_CONTENT = 206;
/** From here up, a status says nothing of the file, so the bytes that have come are kept. */
const FIRST_SERVER_ERROR = 500;

/** The error for a host that answered, but with a refusal or with the wrong bytes. */
export class BadResponse extends Error {
  /** @param {number} [status] The HTTP status, if the host refused. */
  constructor(status) {
    super();
    this.status = status;
  }
}

/** A resumable download of one file, which is checked against its digest. */
export class Download {
  /** How many bytes have come so far. */
  loaded = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #chunks = [];
  /** @type {RequestCache} */
  #cacheMode = "default";
  #url;
  #asset;

  /**
   * @param {URL} url
   * @param {Asset} asset
   */
  constructor(url, asset) {
    this.#url = url;
    this.#asset = asset;
  }

  /**
   * Make one try at the download, and return the file's checked content. After a broken connection,
   * the next try asks only for the rest. After a BadResponse, it starts again.
   * @param {OnProgress} onProgress
   */
  async tryOnce(onProgress) {
    const timeout = new IdleTimeout(LONGEST_SILENCE_MS);
    if (this.#cacheMode === "default") onProgress(0);
    try {
      const reader = await this.#request(timeout.signal);
      await this.#readToEnd(reader, timeout, onProgress);
      const content = await new Blob(this.#chunks).arrayBuffer();
      if (await matchesAsset(content, this.#asset)) return content;
      throw new BadResponse();
    } catch (error) {
      if (error instanceof BadResponse) this.#discardChunks();
      this.#cacheMode = "reload";
      throw error;
    } finally {
      timeout.cancel();
    }
  }

  /**
   * Request the bytes that have not come yet, and return a reader of the response. If the host
   * sends the whole file instead, discard the earlier bytes.
   * @param {AbortSignal} signal
   */
  async #request(signal) {
    const headers = this.loaded ? { Range: `bytes=${this.loaded}-` } : undefined;
    const options = { cache: this.#cacheMode, headers, signal };
    const { ok, status, body } = await fetch(this.#url, options);
    if (status >= FIRST_SERVER_ERROR) throw new Error(`the host answered ${status}`);
    if (!ok || !body) throw new BadResponse(status);
    if (status !== PARTIAL_CONTENT) this.#discardChunks();
    return body.getReader();
  }

  /**
   * Collect a response's chunks. Report the progress and restart the timeout after each one.
   * @param {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>} reader
   * @param {IdleTimeout} timeout
   * @param {OnProgress} onProgress
   */
  async #readToEnd(reader, timeout, onProgress) {
    while (true) {
      onProgress(this.loaded);
      const { value } = await reader.read();
      if (!value) return;
      this.#chunks.push(value);
      this.loaded += value.length;
      timeout.restart();
    }
  }

  #discardChunks() {
    this.#chunks = [];
    this.loaded = 0;
  }
}

/**
 * Return whether the content has the asset's digest. A page that is not secure cannot compute
 * digests, so there only the size is compared. Such a page caches nothing, and each large file has
 * a checksum of its own.
 * @param {ArrayBuffer} content
 * @param {Asset} asset
 */
export async function matchesAsset(content, { size, digest }) {
  if (!crypto.subtle) return content.byteLength === size;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(found, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}
