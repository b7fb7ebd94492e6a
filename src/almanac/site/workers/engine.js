/**
 * The worker that runs the engine. `page/engine/worker.js` describes its messages.
 *
 * A busy worker hears nothing, so a search runs in slices of a few milliseconds. Between them other
 * questions are answered, and a search that is no longer wanted is dropped.
 */

import { assets, reasons, searches, weights } from "almanac-build";
import { Arrivals } from "../../page/engine/arrivals.js";
import { Files } from "./files.js";
import { startPython, writeFile } from "./python.js";

const PULSE_MS = 1000;

const files = new Files(new URL("..", location.href));
const arrivals = new Arrivals(files, assets, (delay) => postMessage({ delay }));
/** @type {Set<number>} */
const wanted = new Set();
/** The files of weights and of words, by name. @type {Map<string, Promise<void>>} */
const loading = new Map();
const games = Object.keys(weights);
let favoured = games[0];
/** @type {ReturnType<typeof start>} */
let started;

setInterval(() => postMessage({}), PULSE_MS);

addEventListener("message", ({ data: { game, isFrugal, id, question, request } }) => {
  if (games.includes(game)) favoured = game;
  if (!started) begin(isFrugal).catch(fail);
  if (question) answer(id, question, request).catch(fail);
  else wanted.delete(id);
});

/** @param {Error} error */
const fail = ({ message }) => postMessage({ failure: message });

/** @param {boolean} isFrugal */
async function begin(isFrugal) {
  if (!self.WebAssembly) throw new Error("no-wasm");
  started = start();
  const first = ["python.bin", "library.bin", ...weightsOf(favoured)];
  await arrivals.awaited(first, Promise.all([started, loadWeights(favoured)]));
  if (isFrugal) return;
  for (const game of games) {
    await loadWeights(favoured);
    await loadWeights(game);
  }
  postMessage({ complete: true });
}

async function start() {
  const python = await startPython(arrivals.of("python.bin"), arrivals.of("library.bin"));
  return { python, messages: python.pyimport("almanac.site.worker").messages };
}

/** @param {string} game */
const weightsOf = (game) => Object.keys(weights[game]);

/** @param {string} game */
const loadWeights = (game) => Promise.all(Object.entries(weights[game]).map(loadFile));

/** @param {[string, string]} file The asset, and where Python looks for it. */
function loadFile([name, path]) {
  const load = async () => {
    const content = await (await arrivals.of(name)).arrayBuffer();
    writeFile(path, new Uint8Array(content), (await started).python.FS);
  };
  if (!loading.has(name)) loading.set(name, load());
  return loading.get(name);
}

/** @param {number} id @param {string} question @param {any} request */
async function answer(id, question, request) {
  wanted.add(id);
  arrivals.hurry();
  const { messages } = await started;
  if (searches.includes(question) && games.includes(request.game)) {
    await arrivals.awaited(weightsOf(request.game), loadWeights(request.game));
  }
  const words = Object.entries(reasons[request.language] ?? {});
  await arrivals.awaited(
    words.map(([name]) => name),
    Promise.all(words.map(loadFile)),
  );
  if (request.text !== undefined) request.text = await bytesOf(request.text).catch(() => null);
  if (request.text === null) return postMessage({ id, unread: true });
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
