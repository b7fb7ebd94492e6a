/**
 * A worker of this browser that answers questions: the one that runs Python, or the hints' own.
 *
 *     to it      {id, question, request}, or {id} alone to drop a question
 *     from it    {delay}, as `connection.js` has it but with a fault's code as its trouble
 *                {id, progress} any number of times, then {id, answer} or {id, error, span},
 *                or {id, fault} with a code in place of the error's words
 *                {failure}, when it cannot start or go on
 *                {}, to show that it is alive
 */

/** @import {Delay as CodedDelay} from "./arrivals.js" */
/** @import {Delay} from "./connection.js" */
/** @import {Asking, Transport} from "./questions.js" */

import { meansAbsent } from "../lib/fetching.js";
import { t } from "../lib/language.js";
import { Backoff, Patience } from "../lib/patience.js";
import { connection, Refused } from "./connection.js";

/** A worker that owes an answer and is silent for so long is taken for dead. */
const SILENCE_MS = { starting: 15_000, running: 5000 };
const noScript = () => t("its script did not arrive, or this browser cannot read it");

/** The worker has no words. It gives a code, a host's status, or what the browser said. @param {string | number} fault */
function causeOf(fault) {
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

/** Put a delay's trouble into words, and send word if it is a missing file. @param {CodedDelay | null} delay @returns {Delay | null} */
export function describeDelay(delay) {
  if (meansAbsent(Number(delay?.trouble))) connection.fileMissing.send();
  return delay && { ...delay, trouble: delay.trouble ? causeOf(delay.trouble) : undefined };
}

/** A browser does not say why a worker's script failed to load, so ask the host. @param {URL} script */
async function checkPublished(script) {
  const response = await fetch(script, { cache: "no-store" }).catch(() => null);
  if (response && meansAbsent(response.status)) connection.fileMissing.send();
  response?.body?.cancel();
}

/**
 * @typedef {object} Pending
 * @property {{id: number, question: string, request: unknown}} message
 * @property {(answer: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Asking["onProgress"]} onProgress
 * @property {boolean} [isRepeated] It has already been in hand when a worker died.
 */

export class EngineWorker {
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Patience | null} */
  #patience = null;
  /** Each worker that falls silent is given twice as long, in case the device is only slow. */
  #slowness = 1;
  #retries = new Backoff(1000, 60_000);
  #hasRun = false;
  #asked = 0;
  #script;
  #onDelay;

  /** @param {URL} script @param {(delay: Delay | null) => void} onDelay */
  constructor(script, onDelay) {
    this.#script = script;
    this.#onDelay = onDelay;
  }

  get isStarted() {
    return this.#worker !== null;
  }

  /** It starts with the first question, unless this has started it sooner. */
  start() {
    if (this.#worker) return;
    try {
      this.#worker = new Worker(this.#script, { type: "module" });
    } catch {
      return this.#giveUp(t("this browser does not let the page start a worker"));
    }
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => {
      if (!message) checkPublished(this.#script);
      this.#replace(message ?? noScript());
    };
    for (const { message } of this.#pending.values()) this.#worker.postMessage(message);
    this.#listenForSilence();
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
      this.#pending.set(message.id, {
        message,
        resolve: ending(resolve),
        reject: ending(reject),
        onProgress,
      });
      this.#worker?.postMessage(message);
      this.start();
      if (!this.#patience) this.#listenForSilence();
    });

  /** @param {any} message */
  #hear(message) {
    const pending = this.#pending.get(message.id);
    if ("failure" in message) {
      const cause = causeOf(message.failure);
      return this.#hasRun ? this.#replace(cause) : this.#giveUp(cause);
    }
    if ("delay" in message) this.#onDelay(describeDelay(message.delay));
    else if ("fault" in message) pending?.reject(new Refused(causeOf(message.fault)));
    else if ("answer" in message) pending?.resolve(message.answer);
    else if ("error" in message) pending?.reject(new Refused(message.error, message.span));
    else pending?.onProgress?.(message.progress);
    this.#hasRun ||= message.delay === null;
    this.#listenForSilence();
  }

  #listenForSilence() {
    this.#patience?.end();
    const isAwaited = this.#worker && (this.#pending.size > 0 || !this.#hasRun);
    const limit = this.#slowness * SILENCE_MS[this.#hasRun ? "running" : "starting"];
    this.#patience = isAwaited ? new Patience(limit) : null;
    this.#patience?.signal.addEventListener("abort", () => {
      this.#slowness *= 2;
      this.#replace(this.#hasRun ? t("it stopped answering") : t("it did not arrive in time"));
    });
  }

  /** What a worker that has run had in hand is asked once more. @param {string} cause */
  async #replace(cause) {
    const hadRun = this.#hasRun;
    this.#stop({ trouble: hadRun ? undefined : cause });
    for (const pending of hadRun ? this.#pending.values() : []) {
      if (pending.isRepeated)
        pending.reject(new Refused(t("the engine failed: {cause}", { cause })));
      pending.isRepeated = true;
    }
    if (!hadRun) await this.#retries.pause();
    this.start();
  }

  /** Stop the worker, and reject every pending question. The next question starts it again. @param {string} cause */
  #giveUp(cause) {
    this.#stop({});
    const refusal = new Refused(t("this needs the engine, which cannot start: {cause}", { cause }));
    for (const pending of this.#pending.values()) pending.reject(refusal);
  }

  /** @param {Delay} delay */
  #stop(delay) {
    this.#worker?.terminate();
    [this.#worker, this.#hasRun] = [null, false];
    this.#listenForSilence();
    this.#onDelay(delay);
  }
}
