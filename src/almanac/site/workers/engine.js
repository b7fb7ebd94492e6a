/**
 * The worker that runs Python. `page/engine/worker.js` describes its messages.
 *
 * A busy worker hears nothing, so a search runs in slices of a few milliseconds. Between them other
 * questions are answered, and a search that is no longer wanted is dropped.
 */

import { assets, kernelsPath, reasons, searches } from "almanac-build";
import { Arrivals } from "../../page/engine/arrivals.js";
import { breath } from "../../page/lib/breath.js";
import { Files, weightsFor } from "./files.js";
import { startPython, unpacked, writeFile } from "./python.js";

const PULSE_MS = 1000;
const PYTHON = ["python.bin", "library.bin", "kernels.bin"];

const files = new Files(new URL("..", location.href));
const arrivals = new Arrivals(files, assets, (delay) => postMessage({ delay }));
/** @type {Set<number>} */
const wanted = new Set();
/** The files of weights and of words, by name. @type {Map<string, Promise<void>>} */
const loading = new Map();
/** @type {ReturnType<typeof start> | undefined} */
let starting;

setInterval(() => postMessage({}), PULSE_MS);

addEventListener("message", ({ data: { id, question, request } }) => {
  if (!question) wanted.delete(id);
  else answer(id, question, request).catch(({ message }) => postMessage({ failure: message }));
});

async function start() {
  if (!self.WebAssembly) throw new Error("no-wasm");
  const [interpreter, library, kernels] = PYTHON.map((name) => arrivals.of(name));
  const python = await startPython(interpreter, library);
  writeFile(kernelsPath, new Uint8Array(await unpacked(await kernels).arrayBuffer()), python.FS);
  return { python, messages: python.pyimport("almanac.site.worker").messages };
}

/** Python, which is started by the first call. */
function started() {
  starting ??= start();
  return starting;
}

/** @param {[string, string]} file The asset, and where Python looks for it. */
function loadFile([name, path]) {
  const load = async () => {
    const content = await (await arrivals.of(name)).arrayBuffer();
    writeFile(path, new Uint8Array(content), (await started()).python.FS);
  };
  if (!loading.has(name)) loading.set(name, load());
  return loading.get(name);
}

/** Whether Python and these other files can be had with no download. @param {string[]} names */
async function areAtHand(names) {
  const lacking = [...(starting ? [] : PYTHON), ...names.filter((name) => !loading.has(name))];
  return (await Promise.all(lacking.map((name) => files.has(assets[name])))).every(Boolean);
}

/** @param {number} id @param {string} question @param {any} request */
async function answer(id, question, request) {
  wanted.add(id);
  const needs = {
    ...reasons[request.language],
    ...(searches.includes(question) && weightsFor(request.game)),
  };
  const names = Object.keys(needs);
  if (request.mayFetch === false && !(await areAtHand(names))) return refuse(id, "not-kept");
  arrivals.hurry();
  const loaded = Promise.all([started(), ...Object.entries(needs).map(loadFile)]);
  await arrivals.awaited([...PYTHON, ...names], loaded);
  if (request.text !== undefined) request.text = await bytesOf(request.text).catch(() => null);
  if (request.text === null) return refuse(id, "unread");
  const replies = (await started()).messages(question, JSON.stringify(request));
  while (wanted.has(id)) {
    const reply = JSON.parse(replies.next().value);
    postMessage({ id, ...reply });
    if ("progress" in reply) await breath();
    else wanted.delete(id);
  }
  replies.return();
  replies.destroy();
}

/** @param {number} id @param {string} fault */
function refuse(id, fault) {
  wanted.delete(id);
  postMessage({ id, fault });
}

/** @param {string | Blob} text */
const bytesOf = async (text) => [...new Uint8Array(await new Blob([text]).arrayBuffer())];
