/** Requests that outlast the server's absence. It keeps no state, so any may be sent again. */

import { Signal } from "../lib/signal.js";

const GATEWAY_ERRORS = [502, 503, 504];
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/** The server answered, and the answer was no. */
export class Refused extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const connection = {
  isUp: true,
  /** @type {Signal} */
  changed: new Signal(),
};

/**
 * Fetch and read a response, again and again until the server answers or the signal aborts.
 * @template Result
 * @param {string} path
 * @param {RequestInit & {patience?: number}} options `patience` is the milliseconds for one try.
 * @param {(response: Response) => Promise<Result>} read
 * @returns {Promise<Result>}
 */
export async function request(path, { signal, patience = 10_000, ...options }, read) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    const limits = [AbortSignal.timeout(patience), ...(signal ? [signal] : [])];
    try {
      return await read(await answer(path, { ...options, signal: AbortSignal.any(limits) }));
    } catch (error) {
      if (error instanceof Refused || signal?.aborted) throw error;
      setConnection(false);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** @param {string} path @param {RequestInit} options */
async function answer(path, options) {
  const response = await fetch(path, options);
  if (GATEWAY_ERRORS.includes(response.status)) throw new Error(response.statusText);
  setConnection(true);
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Refused(body.error ?? `the server answered ${response.status}`, response.status);
}

/** @param {boolean} isUp */
function setConnection(isUp) {
  if (connection.isUp === isUp) return;
  connection.isUp = isUp;
  connection.changed.send();
}

/**
 * The lines of a response, each as it arrives.
 * @param {Response} response
 */
export async function* lines({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts.filter(Boolean);
  }
  if (rest) yield rest;
}
