/** Asking a web worker that fails, falls silent or never arrives. */

import "./site/patience.js";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { EngineWorker } from "../../src/almanac/page/engine/worker.js";

/** Every worker that the page has started, and the last delay that it has shown. */
let workers;
let delay;
let engine;

globalThis.addEventListener = () => {};
globalThis.removeEventListener = () => {};
globalThis.Worker = class {
  heard = [];
  isEnded = false;

  constructor() {
    workers.push(this);
  }

  postMessage(message) {
    this.heard.push(message);
  }

  terminate() {
    this.isEnded = true;
  }

  /** Send the page these messages. */
  say(...messages) {
    for (const data of messages) this.onmessage({ data });
  }

  /** Say that it has started, and answer the first question that it heard. */
  answer(answer) {
    this.say(READY, { id: this.heard[0].id, answer });
  }
};

const READY = { delay: null };

async function pass(milliseconds) {
  mock.timers.tick(milliseconds);
  await settled();
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  workers = [];
  engine = new EngineWorker(new URL("https://example.org/engine.js"), (shown) => {
    delay = shown;
  });
});
afterEach(() => mock.timers.reset());

test("a worker whose script stalls is reported and started again", async () => {
  const asking = engine.ask("solve", {});
  await pass(15_000);
  assert.deepEqual(delay, { trouble: "it did not arrive in time" });
  assert.ok(workers[0].isEnded);
  await pass(1000);
  workers[1].answer("winnable");
  assert.equal(await asking, "winnable");
  assert.equal(delay, null);
});

test("a worker that fails is replaced, and the new one is asked the same", async () => {
  const asking = engine.ask("export", { deal: "617" });
  workers[0].say(READY, { failure: "out of memory" });
  assert.ok(workers[0].isEnded);
  assert.deepEqual(workers[1].heard, workers[0].heard);
  workers[1].answer("a record");
  assert.equal(await asking, "a record");
});

test("a question on which two workers fail is refused with the cause, each time", async () => {
  for (let time = 0; time < 2; time++) {
    const asking = engine.ask("solve", {});
    workers.at(-1).say(READY, { failure: "no SIMD" });
    workers.at(-1).say(READY, { failure: "no SIMD" });
    await assert.rejects(asking, { message: "the engine failed: no SIMD" });
  }
});

test("a lack of memory refuses the question, and leaves the worker running", async () => {
  const asking = engine.ask("solve", {});
  workers[0].say(READY, { id: workers[0].heard[0].id, fault: "memory" });
  await assert.rejects(asking, /too little memory/);
  assert.ok(!workers[0].isEnded);
});
