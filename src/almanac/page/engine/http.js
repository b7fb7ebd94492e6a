/** Asking the engine on a server. The server keeps no state, so any request may be sent again. */

/** @import {AskOptions, Transport} from "./questions.js" */

import { t } from "../lib/language.js";
import { Backoff, IdleTimeout } from "../lib/timers.js";
import { connection, Refused } from "./connection.js";

const API = "/api/v1";
const GATEWAY_ERRORS = [502, 503, 504];
const TOO_MANY_REQUESTS = 429;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const USUAL_SILENCE_MS = 10_000;
const SEARCH_SILENCE_MS = 120_000;

const busyMessage = () => t("the server is busy with other searches: try again in a moment");

/** @param {Response} response */
const readJson = (response) => response.json();
/** @param {Response} response */
const readText = (response) => response.text();

/**
 * Return the options with which `fetch` posts this body as JSON.
 * @param {object} body
 */
const postOptions = (body, accept = "application/json") => ({
  method: "POST",
  headers: { "Content-Type": "application/json", Accept: accept },
  body: JSON.stringify(body),
});

/**
 * Send a question to the server, and return its answer.
 * @type {Transport}
 */
export function overHttp(question, body, { signal, onProgress } = {}) {
  const path = `${API}/${question}`;
  const searchOptions = { signal, silenceMs: SEARCH_SILENCE_MS };
  switch (question) {
    case "import":
      return requestUntilAnswered(
        `${path}?${new URLSearchParams({ game: body.game, language: body.language })}`,
        { method: "POST", body: body.text, signal },
        readJson,
      );
    case "export":
      return requestUntilAnswered(path, postOptions(body), readText);
    case "review":
      return requestUntilAnswered(
        path,
        { ...postOptions(body, "application/x-ndjson"), ...searchOptions },
        (response, timeout) => readStreamedReview(response, timeout, { signal, onProgress }),
      );
    default:
      return requestUntilAnswered(path, { ...postOptions(body), ...searchOptions }, readJson);
  }
}

/**
 * Send a request, and return what `read` makes of the response. Retry until the server answers or
 * refuses, or the signal aborts. Meanwhile the connection says that the server cannot be reached.
 * @template Result
 * @param {string} path
 * @param {RequestInit & {silenceMs?: number}} options A try fails after `silenceMs` of silence.
 * @param {(response: Response, timeout: IdleTimeout) => Promise<Result>} read
 * @returns {Promise<Result>}
 */
async function requestUntilAnswered(path, { silenceMs = USUAL_SILENCE_MS, ...options }, read) {
  const { signal } = options;
  const backoff = new Backoff(FIRST_RETRY_MS, SLOWEST_RETRY_MS);
  while (true) {
    const timeout = new IdleTimeout(silenceMs);
    const ended = signal ? AbortSignal.any([timeout.signal, signal]) : timeout.signal;
    try {
      const response = await fetchOk(path, { ...options, signal: ended });
      return await read(response, timeout);
    } catch (error) {
      if (error instanceof Refused || signal?.aborted) throw error;
      if (!connection.delay) connection.setDelay({ trouble: t("the server cannot be reached") });
    } finally {
      timeout.cancel();
    }
    await backoff.pause();
  }
}

/**
 * Fetch once, and return the response if it is a success. Throw Refused if the server itself gave
 * an error, and another error if it was not reached.
 * @param {string} path
 * @param {RequestInit} options
 */
async function fetchOk(path, options) {
  const response = await fetch(path, options);
  if (GATEWAY_ERRORS.includes(response.status)) throw new Error(response.statusText);
  connection.setDelay(null);
  if (response.ok) return response;
  if (response.status === TOO_MANY_REQUESTS) throw new Refused(busyMessage());
  const body = await response.json().catch(() => ({}));
  throw new Refused(
    body.error ?? t("the server answered {status}", { status: response.status }),
    body.span,
  );
}

/**
 * Read a review that comes as lines of JSON: report each line of progress, and return the review.
 * Throw Refused if the stream is cut short, since whatever cut it would most likely cut a retry
 * too.
 * @param {Response} response
 * @param {IdleTimeout} timeout Each line of progress restarts it.
 * @param {AskOptions} options
 */
async function readStreamedReview(response, timeout, { signal, onProgress }) {
  try {
    for await (const line of readLines(response)) {
      const { review, error, busy, progress } = JSON.parse(line);
      if (review) return review;
      if (error) throw new Refused(busy ? busyMessage() : error);
      timeout.restart();
      onProgress?.(progress);
    }
  } catch (error) {
    if (error instanceof Refused || signal?.aborted) throw error;
  }
  throw new Refused(t("the connection was lost before the review was done. Ask for it again"));
}

/**
 * Yield each line of a response as it arrives, leaving out empty ones.
 * @param {Response} response
 */
async function* readLines({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.filter(Boolean);
  }
  if (unfinished) yield unfinished;
}
