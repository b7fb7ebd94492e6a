/** Fetching one of the site's files, and checking it. */

import { Patience } from "../lib/patience.js";

/** @typedef {{path: string, size: number, digest: string}} Asset The digest is its SHA-256. */
/** @typedef {(bytes: number) => void} OnProgress */

const PATIENCE_MS = 30_000;
const PARTIAL = 206;
/** From here up, a status says nothing of the file, so what has come of it is kept. */
const BUSY = 500;

/** The host answered, but not with the file. */
export class Spoiled extends Error {
  /** @param {number} [status] If it refused. */
  constructor(status) {
    super();
    this.status = status;
  }
}

export class Download {
  loaded = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #chunks = [];
  /** @type {RequestCache} */
  #cache = "default";
  #url;
  #asset;

  /** @param {URL} url @param {Asset} asset */
  constructor(url, asset) {
    this.#url = url;
    this.#asset = asset;
  }

  /**
   * One try. After a broken connection the next asks only for the rest, if the host will give that.
   * @param {OnProgress} onProgress
   */
  async attempt(onProgress) {
    const patience = new Patience(PATIENCE_MS);
    if (this.#cache === "default") onProgress(0);
    try {
      await this.#read(await this.#open(patience.signal), patience, onProgress);
      const content = await new Blob(this.#chunks).arrayBuffer();
      if (await isWhole(content, this.#asset)) return content;
      throw new Spoiled();
    } catch (error) {
      if (error instanceof Spoiled) this.#forget();
      this.#cache = "reload";
      throw error;
    } finally {
      patience.end();
    }
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const headers = this.loaded ? { Range: `bytes=${this.loaded}-` } : undefined;
    const { ok, status, body } = await fetch(this.#url, { cache: this.#cache, headers, signal });
    if (status >= BUSY) throw new Error(`the host answered ${status}`);
    if (!ok || !body) throw new Spoiled(status);
    if (status !== PARTIAL) this.#forget();
    return body.getReader();
  }

  /**
   * @param {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>} reader
   * @param {Patience} patience
   * @param {OnProgress} onProgress
   */
  async #read(reader, patience, onProgress) {
    for (; ; patience.renew()) {
      onProgress(this.loaded);
      const { value } = await reader.read();
      if (!value) return;
      this.#chunks.push(value);
      this.loaded += value.length;
    }
  }

  #forget() {
    [this.#chunks, this.loaded] = [[], 0];
  }
}

/**
 * A page that is not secure has no digests. It keeps nothing, and each large file has a checksum of its own.
 * @param {ArrayBuffer} content
 * @param {Asset} asset
 */
export async function isWhole(content, { size, digest }) {
  if (!crypto.subtle) return content.byteLength === size;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(found, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}
