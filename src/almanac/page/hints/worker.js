/**
 * The worker that runs the kernels for hints. `engine/worker.js` describes its messages.
 *
 * Each question brings the files that it needs, so the worker fetches nothing, and a replacement
 * worker needs no setting up. A search runs in slices, and is dropped between two of them if it is
 * no longer wanted.
 */

/** @import {KernelEntry, Layout} from "../types.js" */
/** @import {Table} from "./kernels.js" */

import { yieldToEventLoop } from "../lib/event-loop.js";
import { Kernels, unpacked } from "./kernels.js";

/** @typedef {{name: string, content: ArrayBuffer}} File */

/**
 * @typedef {object} Request
 * @property {Table} table
 * @property {Layout} layout
 * @property {File} kernels
 * @property {Partial<Record<KernelEntry, File>>} networks
 */

const SLICE_MS = 8;
/** An instance with more memory than this is let go once it has been idle for a while. */
const MOST_IDLE_BYTES = 16e6;
const IDLE_MS = 10_000;

/** The ids of the questions whose answers are still wanted. @type {Set<number>} */
const wanted = new Set();
/** The unpacked networks, by name. @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const files = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/**
 * The instance that is kept for the next search. Instances are used again, since a browser frees
 * their memory only when it pleases.
 * @type {Kernels | null}
 */
let idle = null;
let idleTimer = 0;

postMessage(self.WebAssembly ? { delay: null } : { failure: "no-wasm" });

addEventListener("message", ({ data: { id, question, request } }) => {
  if (!question) return wanted.delete(id);
  wanted.add(id);
  answer(id, question, request)
    .catch((error) =>
      postMessage(
        error instanceof RangeError ? { id, fault: "memory" } : { failure: error.message },
      ),
    )
    .finally(() => wanted.delete(id));
});

/**
 * Run one search in slices and post its answer, unless it stops being wanted.
 * @param {number} id
 * @param {KernelEntry} entry
 * @param {Request} request
 */
async function answer(id, entry, request) {
  const { solve, plan } = request.networks;
  const [kernels, forSolve, forPlan] = await Promise.all([
    borrowKernels(request),
    solve && contentOf(solve),
    plan && contentOf(plan),
  ]);
  const search = kernels.search(entry, request.table, { solve: forSolve, plan: forPlan });
  for (let deadline = performance.now() + SLICE_MS; wanted.has(id); ) {
    const { done, value } = search.next();
    if (done) {
      postMessage({ id, answer: value });
      break;
    }
    if (performance.now() < deadline) continue;
    postMessage({ id, progress: 0 });
    await yieldToEventLoop();
    deadline = performance.now() + SLICE_MS;
  }
  returnKernels(kernels);
}

/**
 * Return a network's unpacked content. Each file is unpacked only once.
 * @param {File} file
 */
function contentOf({ name, content }) {
  const known = files.get(name) ?? unpacked(content);
  files.set(name, known);
  return known;
}

/**
 * Return the idle instance of the kernels, or else a new one.
 * @param {Request} request
 */
async function borrowKernels({ kernels, layout }) {
  const spare = idle;
  idle = null;
  clearTimeout(idleTimer);
  compiled ??= unpacked(kernels.content).then((code) => WebAssembly.compile(code));
  return spare ?? new Kernels(await WebAssembly.instantiate(await compiled), layout);
}

/**
 * Keep an instance for the next search. One with much memory is kept only for a while.
 * @param {Kernels} kernels
 */
function returnKernels(kernels) {
  idle = kernels;
  clearTimeout(idleTimer);
  if (kernels.bytes <= MOST_IDLE_BYTES) return;
  idleTimer = setTimeout(() => {
    idle = null;
  }, IDLE_MS);
}
