/**
 * The engine in a worker of this browser.
 *
 *     to it      {id, question, request}, or {id} alone to drop a question
 *     from it    {loaded, total} bytes while it downloads, {ready}, and {complete} once it has all
 *                {id, progress} any number of times, then {id, answer} or {id, error, status}
 *                {failure}, when it cannot start or go on
 */

/** @import {Asking, Transport} from "./questions.js" */

import { Patience } from "../lib/patience.js";
import { Signal } from "../lib/signal.js";
import { Refused } from "./connection.js";

/** A worker that owes a move and is silent for so long has been ended by the browser. */
const LONGEST_SILENCE_MS = 15_000;

/**
 * @typedef {object} Pending
 * @property {{id: number, question: string, request: unknown}} message
 * @property {(answer: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Asking["onProgress"]} onProgress
 * @property {boolean} [isRepeated] It has already been in hand when a worker died.
 */

export class EngineWorker {
  /** Sent with each message that is about the worker itself. @type {Signal<any>} */
  news = new Signal();
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Patience | null} */
  #patience = null;
  #isReady = false;
  #asked = 0;
  #script;

  /** @param {URL} script */
  constructor(script) {
    this.#script = script;
  }

  /** It starts with the first question, unless this has started it sooner. */
  start() {
    if (this.#worker) return;
    try {
      this.#worker = new Worker(this.#script, { type: "module" });
    } catch {
      return this.#fail("this browser does not let the page start a worker");
    }
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) =>
      this.#fail(message ?? "its script did not arrive, or this browser cannot read it");
    for (const { message } of this.#pending.values()) this.#worker.postMessage(message);
  }

  /** @type {Transport} */
  ask = (question, request, { signal, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const message = { id: ++this.#asked, question, request };
      const drop = () => {
        this.#pending.delete(message.id);
        this.#worker?.postMessage({ id: message.id });
        reject(signal?.reason);
      };
      /** @param {(outcome: unknown) => void} settle */
      const ending = (settle) => (/** @type {unknown} */ outcome) => {
        signal?.removeEventListener("abort", drop);
        this.#pending.delete(message.id);
        settle(outcome);
      };
      signal?.addEventListener("abort", drop);
      this.start();
      this.#pending.set(message.id, {
        message,
        resolve: ending(resolve),
        reject: ending(reject),
        onProgress,
      });
      this.#worker?.postMessage(message);
      if (!this.#patience) this.#listenForSilence();
    });

  /** @param {any} message */
  #hear(message) {
    const pending = this.#pending.get(message.id);
    this.#isReady ||= message.ready === true;
    if ("failure" in message) return this.#fail(message.failure);
    if (!message.id) this.news.send(message);
    else if ("answer" in message) pending?.resolve(message.answer);
    else if ("error" in message) pending?.reject(new Refused(message.error, message.status));
    else pending?.onProgress?.(message.progress);
    this.#listenForSilence();
  }

  #listenForSilence() {
    this.#patience?.end();
    const owesMove = [...this.#pending.values()].some(({ message }) => message.question === "view");
    this.#patience = this.#isReady && owesMove ? new Patience(LONGEST_SILENCE_MS) : null;
    this.#patience?.signal.addEventListener("abort", () => this.#fail("it stopped answering"));
  }

  /**
   * A worker that has run is replaced, and what it had in hand is asked once more.
   * @param {string} cause
   */
  #fail(cause) {
    this.#worker?.terminate();
    if (!this.#isReady) return this.news.send({ failure: cause });
    [this.#worker, this.#isReady] = [null, false];
    this.#listenForSilence();
    for (const pending of this.#pending.values()) {
      if (pending.isRepeated) pending.reject(new Refused(`the engine failed: ${cause}`, 500));
      pending.isRepeated = true;
    }
    this.start();
  }
}
