/** Under Save-Data, Python answers what the player did not ask only if that needs no download. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { getJudgement } from "../../src/almanac/page/engine/questions.js";
import { connectToSite } from "../../src/almanac/page/engine/site.js";
import { EngineWorker } from "../../src/almanac/page/engine/worker.js";
import { assets, CACHE, published } from "./site/build.js";
import { replaceModule } from "./site/modules.js";
import { newHost, ROOT } from "./site/world.js";

const SCRIPT = "assets/engine.js";
const pathsOf = (...names) => names.map((name) => assets[name].path);
const FOR_HINTS = pathsOf("kernels.bin", "weights-leap-year.bin");
const PYTHON = pathsOf("library.bin", "python.bin");
const NEEDED = [SCRIPT, ...FOR_HINTS, ...PYTHON];

// The worker's own script is the real one. Only the interpreter that it starts is not.
replaceModule(
  "./python.js",
  `const replies = { next: () => ({ value: '{"answer": "judged"}' }), return() {}, destroy() {} };
  export const startPython = (...files) =>
    Promise.all(files).then(() => ({ pyimport: () => ({ messages: () => replies }) }));
  export const unpacked = (response) => response;
  export const writeFile = () => {};`,
);
navigator.connection = { saveData: true };
globalThis.location = new URL(SCRIPT, ROOT);
globalThis.setInterval = () => {};
// No worker is taken for dead, however slow the machine is.
globalThis.setTimeout = () => {};

let visits = 0;

globalThis.Worker = class {
  #listener = new Promise((resolve) => {
    globalThis.addEventListener = (_, listener) => resolve(listener);
  });

  constructor() {
    globalThis.postMessage = (data) => this.onmessage({ data });
    import(`../../src/almanac/site/workers/engine.js?${visits}`);
  }

  async postMessage(data) {
    (await this.#listener)({ data });
  }
};

/** Open the site anew, with these files in the cache. Return the host, and a way to ask Python. */
async function visit(kept) {
  const host = newHost(published);
  const cache = await caches.open(CACHE);
  for (const path of kept) await cache.put(new URL(path, ROOT), new Response(published[path]));
  connectToSite(ROOT, "new", async () => ({ EngineWorker, engines: { python: SCRIPT } }));
  const record = { game: "quadrennial", deal: String(++visits) };
  return { host, judge: (options) => getJudgement(record, options) };
}

test("a game is scored unasked once Python and its weights are kept", async () => {
  const { host, judge } = await visit(NEEDED);
  assert.equal(await judge({ isBackground: true }), "judged");
  assert.deepEqual(host.asked, []);
});

for (const lacking of NEEDED) {
  test(`a game is not scored unasked without ${lacking}`, async () => {
    const { host, judge } = await visit(NEEDED.filter((path) => path !== lacking));
    await assert.rejects(judge({ isBackground: true }), { message: "not-kept" });
    assert.deepEqual(host.asked, []);
  });
}

test("a question that the player asks fetches what is not kept, and only that", async () => {
  const { host, judge } = await visit(FOR_HINTS);
  assert.equal(await judge({}), "judged");
  assert.deepEqual(host.asked.sort(), PYTHON);
});
