/**
 * Asking a web worker: the one that runs Python, or the hints' own. These are the messages.
 *
 *     to it      {id, question, request}, or {id} alone to drop a question
 *     from it    {delay}, as `connection.js` has it but with a fault's code as its trouble
 *                {id, progress} any number of times, then {id, answer} or {id, error, span},
 *                or {id, fault} with a code in place of the error's words
 *                {failure}, when it cannot start or go on
 *                {}, to show that it is alive
 */

/** @import {Delay as CodedDelay} from "./downloader.js" */
/** @import {Delay} from "./connection.js" */
/** @import {AskOptions, Transport} from "./questions.js" */

import { meansAbsent } from "../lib/fetching.js";
import { t } from "../lib/language.js";
import { Backoff, IdleTimeout } from "../lib/timers.js";
import { connection, Refused } from "./connection.js";

/** A worker that owes an answer and is silent for so long is taken for dead. */
const SILENCE_MS = { starting: 15_000, running: 5000 };

/**
 * Return a worker's fault in the player's language. A worker has no translations, so it gives a
 * code, an HTTP status, or the browser's own message, which is returned as it is.
 * @param {string | number} fault
 */
function describeFault(fault) {
  if (typeof fault === "number") return t("the host answered {status}", { status: fault });
  const causes = {
    broken: t("the connection failed"),
    spoiled: t("something else came in place of one of its files"),
    "no-wasm": t("this browser has no WebAssembly, or has it turned off"),
    memory: t("this device has too little memory free for that"),
    unread: t("that file could not be read"),
  };
  return causes[/** @type {keyof typeof causes} */ (fault)] ?? fault;
}

/**
 * Return the delay with its trouble in the player's language. Also send `fileMissing` if the
 * trouble is that the host has no such file.
 * @param {CodedDelay | null} delay
 * @returns {Delay | null}
 */
export function describeDelay(delay) {
  if (!delay) return delay;
  if (meansAbsent(Number(delay.trouble))) connection.fileMissing.send();
  return { ...delay, trouble: delay.trouble ? describeFault(delay.trouble) : undefined };
}

/**
 * Ask the host for a worker's script, and send `fileMissing` if it has none. A browser does not say
 * why a worker's script failed to load.
 * @param {URL} script
 */
async function reportIfMissing(script) {
  const response = await fetch(script, { cache: "no-store" }).catch(() => null);
  if (response && meansAbsent(response.status)) connection.fileMissing.send();
  response?.body?.cancel();
}

/**
 * A question that has not been answered yet.
 * @typedef {object} Pending
 * @property {{id: number, question: string, request: unknown}} message
 * @property {(answer: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {AskOptions["onProgress"]} onProgress
 * @property {boolean} [isRepeated] A worker has already died while this question was pending.
 */

/**
 * A web worker that answers questions. It is started on demand, and replaced if it fails or falls
 * silent.
 */
export class EngineWorker {
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {IdleTimeout | null} */
  #timeout = null;
  /** Each time a worker falls silent this doubles, in case the device is only slow. */
  #timeoutFactor = 1;
  #backoff = new Backoff(1000, 60_000);
  /** Whether the present worker has finished starting. */
  #isReady = false;
  #lastId = 0;
  #script;
  #onDelay;

  /**
   * @param {URL} script
   * @param {(delay: Delay | null) => void} onDelay Called with null when the worker can answer.
   */
  constructor(script, onDelay) {
    this.#script = script;
    this.#onDelay = onDelay;
  }

  get isStarted() {
    return this.#worker !== null;
  }

  /** Start the worker unless it is running, and send it every pending question. */
  start() {
    if (this.#worker) return;
    try {
      this.#worker = new Worker(this.#script, { type: "module" });
    } catch {
      return this.#giveUp(t("this browser does not let the page start a worker"));
    }
    this.#worker.onmessage = ({ data }) => this.#handleMessage(data);
    this.#worker.onerror = ({ message }) => {
      if (!message) reportIfMissing(this.#script);
      this.#restart(message ?? t("its script did not arrive, or this browser cannot read it"));
    };
    for (const { message } of this.#pending.values()) this.#worker.postMessage(message);
    this.#resetTimeout();
  }

  /**
   * Send the worker a question, starting it if need be, and return its answer.
   * @type {Transport}
   */
  ask = (question, request, { signal, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const message = { id: ++this.#lastId, question, request };
      const drop = () => {
        this.#pending.delete(message.id);
        this.#worker?.postMessage({ id: message.id });
        reject(signal?.reason);
      };
      /** @param {(outcome: unknown) => void} settle */
      const withCleanUp = (settle) => (/** @type {unknown} */ outcome) => {
        signal?.removeEventListener("abort", drop);
        this.#pending.delete(message.id);
        settle(outcome);
      };
      signal?.addEventListener("abort", drop);
      this.#pending.set(message.id, {
        message,
        resolve: withCleanUp(resolve),
        reject: withCleanUp(reject),
        onProgress,
      });
      this.#worker?.postMessage(message);
      this.start();
      if (!this.#timeout) this.#resetTimeout();
    });

  /**
   * Act on a message from the worker: settle its question, or pass on its progress or delay.
   * @param {any} message
   */
  #handleMessage(message) {
    const pending = this.#pending.get(message.id);
    if ("failure" in message) {
      const cause = describeFault(message.failure);
      return this.#isReady ? this.#restart(cause) : this.#giveUp(cause);
    }
    if ("delay" in message) this.#onDelay(describeDelay(message.delay));
    else if ("fault" in message) pending?.reject(new Refused(describeFault(message.fault)));
    else if ("answer" in message) pending?.resolve(message.answer);
    else if ("error" in message) pending?.reject(new Refused(message.error, message.span));
    else pending?.onProgress?.(message.progress);
    this.#isReady ||= message.delay === null;
    this.#resetTimeout();
  }

  /**
   * Restart the timeout that replaces a silent worker, or cancel it if the worker owes no message.
   */
  #resetTimeout() {
    this.#timeout?.cancel();
    const owesMessage = this.#worker && (this.#pending.size > 0 || !this.#isReady);
    const limit = this.#timeoutFactor * SILENCE_MS[this.#isReady ? "running" : "starting"];
    this.#timeout = owesMessage ? new IdleTimeout(limit) : null;
    this.#timeout?.signal.addEventListener("abort", () => {
      this.#timeoutFactor *= 2;
      this.#restart(this.#isReady ? t("it stopped answering") : t("it did not arrive in time"));
    });
  }

  /**
   * Replace a failed worker with a new one, after a pause if it never finished starting. A question
   * that has now been pending in two running workers is rejected, and the others are asked again.
   * @param {string} cause
   */
  async #restart(cause) {
    const wasReady = this.#isReady;
    this.#stop({ trouble: wasReady ? undefined : cause });
    if (wasReady) {
      for (const pending of this.#pending.values()) {
        if (pending.isRepeated)
          pending.reject(new Refused(t("the engine failed: {cause}", { cause })));
        pending.isRepeated = true;
      }
    } else await this.#backoff.pause();
    this.start();
  }

  /**
   * Stop the worker, and reject every pending question with this cause. The next question starts it
   * again.
   * @param {string} cause
   */
  #giveUp(cause) {
    this.#stop({});
    const refusal = new Refused(t("this needs the engine, which cannot start: {cause}", { cause }));
    for (const pending of this.#pending.values()) pending.reject(refusal);
  }

  /**
   * Terminate the worker, and report this delay. Pending questions stay pending.
   * @param {Delay} delay
   */
  #stop(delay) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isReady = false;
    this.#resetTimeout();
    this.#onDelay(delay);
  }
}
