/** Stand-ins for what the static site's modules fetch from and keep in: a host, and the caches. */

import "./patience.js";
import { createHash } from "node:crypto";

export const ROOT = new URL("https://example.org/almanac/");
/** What some hosts send, with status 200, for a file that they lack. */
export const FALLBACK = "<!doctype html><title>Not here</title>";

// A pause before a retry takes no time, and no limit of ten seconds or more runs out.
globalThis.setTimeout = (action, delay) => (delay < 10_000 ? setImmediate(action) : undefined);
globalThis.clearTimeout = clearImmediate;
globalThis.addEventListener = () => {};
globalThis.removeEventListener = () => {};
globalThis.self = globalThis;

/** Return the builder's description of a file of ASCII text. */
export function assetOf(name, content) {
  const digest = createHash("sha256").update(content).digest("hex");
  const path = `assets/${name.replace(".", `-${digest.slice(0, 12)}.`)}`;
  return { path, size: content.length, digest };
}

/** Return a response that sends this text, and then breaks as a dropped connection does. */
export function brokenAfter(text) {
  const chunks = [Buffer.from(text)];
  const pull = (stream) =>
    chunks.length ? stream.enqueue(chunks.pop()) : stream.error(new TypeError("network error"));
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
}

/** A file host, which calls every file plain text. */
class Host {
  /** Each file's text, by its path. */
  files = {};
  /** The path of each request that was answered, and its Range header if it had one. */
  asked = [];
  isAway = false;
  takesRanges = true;
  #faults = {};

  /** Give these responses to the next requests for a path, in place of the file. */
  answerFirst(path, ...responses) {
    this.#faults[path] = responses;
  }

  fetch = async (request, { headers } = {}) => {
    if (this.isAway) throw new TypeError("Failed to fetch");
    const path = String(request.url ?? request).replace(ROOT.href, "");
    const range = headers?.Range;
    this.asked.push(range ? `${path} ${range}` : path);
    if (this.#faults[path]?.length) return this.#faults[path].shift();
    if (!(path in this.files)) return new Response("", { status: 404 });
    if (!(range && this.takesRanges)) return new Response(this.files[path]);
    return new Response(this.files[path].slice(Number(/\d+/.exec(range))), { status: 206 });
  };
}

/** As much of a browser's Cache as the site uses. */
class Cache {
  #responses = new Map();
  put = async (url, response) => void this.#responses.set(String(url), response);
  match = async (url) => this.#responses.get(String(url))?.clone();
  keys = async () => [...this.#responses.keys()].map((url) => ({ url }));
}

/** As much of a browser's CacheStorage as the site uses. */
class Caches {
  #caches = new Map();
  keys = async () => [...this.#caches.keys()];
  delete = async (name) => this.#caches.delete(name);

  async open(name) {
    if (!this.#caches.has(name)) this.#caches.set(name, new Cache());
    return this.#caches.get(name);
  }

  async match(url) {
    const found = await Promise.all([...this.#caches.values()].map((cache) => cache.match(url)));
    return found.find(Boolean);
  }
}

/** Empty the caches, and have `fetch` ask a new host that has these files. Return that host. */
export function newHost(files) {
  const host = Object.assign(new Host(), { files: { ...files } });
  Object.assign(globalThis, { fetch: host.fetch, caches: new Caches() });
  return host;
}
