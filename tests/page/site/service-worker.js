/** The site's real service worker, and the events that drive it. */

import { assets, CACHE, nameOf, OLD_CACHE, published } from "./build.js";
import { assetOf, newHost, ROOT } from "./world.js";

let started = 0;

/** Start a service worker in a browser that has cached nothing. Return it and its host. */
export async function startWorker() {
  const host = newHost(published);
  const listeners = {};
  Object.assign(globalThis, {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    registration: { scope: ROOT.href },
    clients: { claim() {} },
    skipWaiting() {},
  });
  await import(`../../../src/almanac/site/workers/offline.js?${++started}`);

  /** Send an event, and return the work or the response that the worker gives it, if any. */
  function send(type, fields) {
    let outcome;
    const take = (given) => {
      outcome = given;
    };
    listeners[type]({ ...fields, waitUntil: take, respondWith: take });
    return outcome;
  }
  const request = (path, mode) =>
    send("fetch", { request: { method: "GET", url: new URL(path, ROOT).href, mode } });

  const worker = {
    install: () => send("install"),
    activate: () => send("activate"),
    /** Return the response to a page's request for a file. */
    fetch: (path) => request(path, "cors"),
    /** Return the text of the page at an address, or where it is redirected. */
    async visit(path) {
      const response = await request(path, "navigate");
      return response.headers.get("Location") ?? response.text();
    },
    /** Ask for a part to be cached as a page does, and return the answer. */
    async keep(part, language = "en") {
      const answers = [];
      const port = { postMessage: (answer) => answers.push(answer) };
      await send("message", { data: { part, language }, ports: [port] });
      return answers[0];
    },
  };
  return { worker, host };
}

/** Fill an earlier build's cache with these assets as they are now, and others that differed. */
export async function keptByOldBuild(unchanged, changed = []) {
  const cache = await caches.open(OLD_CACHE);
  const put = ({ path }, content) => cache.put(new URL(path, ROOT), new Response(content));
  for (const name of unchanged) await put(assets[name], published[assets[name].path]);
  for (const name of changed) await put(assetOf(name, "old"), "old");
}

/** Return the names of the assets that this build's cache holds, sorted. */
export async function keptNames() {
  const urls = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return urls.map((url) => nameOf(url.replace(ROOT.href, ""))).sort();
}
