/**
 * The worker that runs the engine. `page/engine/worker.js` describes its messages.
 *
 * A busy worker hears nothing, so a search runs in slices of a few milliseconds. Between them moves
 * are answered, and a search that is no longer wanted is dropped.
 */

import { assets } from "almanac-build";
import { pause } from "../../page/lib/patience.js";
import { Files } from "./files.js";
import { startPython, unpack, unzipped } from "./python.js";

const NEEDS_NO_WEIGHTS = ["view", "deal", "daily", "import", "entering", "export", "practice"];
/** The first moves have the connection to themselves, unless a search needs the weights sooner. */
const HEAD_START_MS = 2000;

const files = new Files(new URL("..", location.href));
/** @type {Set<number>} */
const wanted = new Set();
/** @type {Promise<void> | null} */
let weights = null;
const started = start();

started.then(
  async () => {
    postMessage({ ready: true });
    if (!(await files.has(assets["weights.bin"]))) await pause(HEAD_START_MS);
    loadWeights().catch(console.warn);
  },
  ({ message }) => postMessage({ failure: message }),
);

addEventListener("message", ({ data: { id, question, request } }) => {
  if (question)
    answer(id, question, request).catch(({ message }) => postMessage({ failure: message }));
  else wanted.delete(id);
});

async function start() {
  if (!self.WebAssembly) throw new Error("this browser has no WebAssembly, or has it turned off");
  const parts = [assets["python.bin"], assets["library.bin"]];
  const [arrived, total] = [[0, 0], parts[0].size + parts[1].size];
  const [interpreter, library] = parts.map(async (asset, index) => {
    const response = await files.get(asset, (bytes) => {
      arrived[index] = bytes;
      postMessage({ loaded: Math.min(total, arrived[0] + arrived[1]), total });
    });
    arrived[index] = asset.size;
    return unzipped(response);
  });
  const python = await startPython(
    WebAssembly.compileStreaming(interpreter),
    library.then((response) => response.arrayBuffer()),
    files,
  );
  return { python, messages: python.pyimport("almanac.site.worker").messages };
}

/** If they do not arrive, the next search tries again. */
function loadWeights() {
  weights ??= (async () => {
    const bundle = await unzipped(await files.get(assets["weights.bin"])).arrayBuffer();
    unpack(bundle, (await started).python.FS);
    postMessage({ complete: true });
  })().catch((error) => {
    weights = null;
    throw error;
  });
  return weights;
}

/** @param {number} id @param {string} question @param {any} request */
async function answer(id, question, request) {
  wanted.add(id);
  const { messages } = await started;
  try {
    if (!NEEDS_NO_WEIGHTS.includes(question)) await loadWeights();
    if (request.text !== undefined) request.text = await bytesOf(request.text);
  } catch (error) {
    wanted.delete(id);
    return postMessage({ id, error: /** @type {Error} */ (error).message, status: 503 });
  }
  const replies = messages(question, JSON.stringify(request));
  while (wanted.has(id)) {
    const reply = JSON.parse(replies.next().value);
    postMessage({ id, ...reply });
    if ("progress" in reply) await breath();
    else wanted.delete(id);
  }
  replies.return();
  replies.destroy();
}

/** @param {string | Blob} text */
const bytesOf = async (text) => [...new Uint8Array(await new Blob([text]).arrayBuffer())];

/** Let the messages that are waiting be heard. A timer would be slowed in a hidden tab. */
function breath() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
