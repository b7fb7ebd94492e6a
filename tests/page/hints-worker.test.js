/** What the hints' worker tells the page when it cannot run the kernels. */

import "./site/patience.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

const events = new EventTarget();
globalThis.self = globalThis;
globalThis.addEventListener = events.addEventListener.bind(events);
globalThis.postMessage = () => {};
await import("../../src/almanac/page/hints/worker.js");

/** Ask for a search with a module that has these bytes, and return the worker's next message. */
function replyWith(bytes) {
  const request = { kernels: { content: deflateSync(Buffer.from(bytes)) }, networks: {} };
  return new Promise((resolve) => {
    globalThis.postMessage = resolve;
    events.dispatchEvent(
      new MessageEvent("message", { data: { id: 1, question: "solve", request } }),
    );
  });
}

test("kernels that the browser cannot compile are a failure, in the browser's words", async () => {
  const { failure } = await replyWith("not WebAssembly");
  assert.match(failure, /expected magic word/);
});
