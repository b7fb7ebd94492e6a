/**
 * The worker that runs Python. `page/engine/worker.js` describes its messages.
 *
 * A busy worker hears nothing, so a search runs in slices of a few milliseconds. Between them other
 * questions are answered, and a search that is no longer wanted is dropped.
 */

import { assets, kernelsPath, reasons, searches } from "almanac-build";
import { Downloader } from "../../page/engine/downloader.js";
import { yieldToEventLoop } from "../../page/lib/event-loop.js";
import { Files, weightsFor } from "./files.js";
import { startPython, unpacked, writeFile } from "./python.js";

const HEARTBEAT_MS = 1000;
const PYTHON = ["python.bin", "library.bin", "kernels.bin"];

const files = new Files(new URL("..", location.href));
const downloader = new Downloader(files, assets, (delay) => postMessage({ delay }));
/**
 * The ids of the questions that still need an answer.
 * @type {Set<number>}
 */
const unanswered = new Set();
/**
 * The files of weights and of translations that Python has or is being given, by name.
 * @type {Map<string, Promise<void>>}
 */
const loading = new Map();
/** @type {ReturnType<typeof start> | undefined} */
let starting;

setInterval(() => postMessage({}), HEARTBEAT_MS);

addEventListener("message", ({ data: { id, question, request } }) => {
  if (!question) unanswered.delete(id);
  else answer(id, question, request).catch(({ message }) => postMessage({ failure: message }));
});

/** Download and start Python, and return it with the function that answers questions. */
async function start() {
  if (!self.WebAssembly) throw new Error("no-wasm");
  const [interpreter, library, kernels] = PYTHON.map((name) => downloader.of(name));
  const python = await startPython(interpreter, library);
  writeFile(kernelsPath, new Uint8Array(await unpacked(await kernels).arrayBuffer()), python.FS);
  return { python, messages: python.pyimport("almanac.site.worker").messages };
}

/** Return the promise of a running Python. The first call starts it. */
function pythonStarted() {
  starting ??= start();
  return starting;
}

/**
 * Download an asset and write it into Python's file system, unless that has been done.
 * @param {[string, string]} file The asset's name, and the path where Python looks for it.
 */
function loadFile([name, path]) {
  const load = async () => {
    const content = await (await downloader.of(name)).arrayBuffer();
    writeFile(path, new Uint8Array(content), (await pythonStarted()).python.FS);
  };
  if (!loading.has(name)) loading.set(name, load());
  return loading.get(name);
}

/**
 * Return whether Python and these other assets can be had with no download.
 * @param {string[]} names
 */
async function areCached(names) {
  const missing = [...(starting ? [] : PYTHON), ...names.filter((name) => !loading.has(name))];
  return (await Promise.all(missing.map((name) => files.has(assets[name])))).every(Boolean);
}

/**
 * Load what a question needs, run it in Python, and post its progress and its answer.
 * @param {number} id
 * @param {string} question
 * @param {any} request
 */
async function answer(id, question, request) {
  unanswered.add(id);
  const needs = {
    ...reasons[request.language],
    ...(searches.includes(question) && weightsFor(request.game)),
  };
  const names = Object.keys(needs);
  if (request.mayFetch === false && !(await areCached(names))) return refuse(id, "not-kept");
  downloader.hurry();
  const loaded = Promise.all([pythonStarted(), ...Object.entries(needs).map(loadFile)]);
  await downloader.awaited([...PYTHON, ...names], loaded);
  if (request.text !== undefined) request.text = await bytesOf(request.text).catch(() => null);
  if (request.text === null) return refuse(id, "unread");
  const replies = (await pythonStarted()).messages(question, JSON.stringify(request));
  while (unanswered.has(id)) {
    const reply = JSON.parse(replies.next().value);
    postMessage({ id, ...reply });
    if ("progress" in reply) await yieldToEventLoop();
    else unanswered.delete(id);
  }
  replies.return();
  replies.destroy();
}

/**
 * Answer a question with a fault's code, which the page puts into words.
 * @param {number} id
 * @param {string} fault
 */
function refuse(id, fault) {
  unanswered.delete(id);
  postMessage({ id, fault });
}

/**
 * Return a text or a file as an array of bytes, which JSON can carry.
 * @param {string | Blob} text
 */
const bytesOf = async (text) => [...new Uint8Array(await new Blob([text]).arrayBuffer())];
