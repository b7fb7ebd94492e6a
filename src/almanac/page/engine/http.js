/** The engine on a server. It keeps no state, so any request may be sent again. */

/** @import {Asking, Transport} from "./questions.js" */

import { t } from "../lib/language.js";
import { Backoff, Patience } from "../lib/patience.js";
import { connection, Refused } from "./connection.js";

const API = "/api/v1";
const GATEWAY_ERRORS = [502, 503, 504];
const [FIRST_RETRY_MS, SLOWEST_RETRY_MS] = [250, 3000];
const [USUAL_PATIENCE_MS, SEARCH_PATIENCE_MS] = [10_000, 120_000];
const TOO_MANY = 429;
const busy = () => t("the server is busy with other searches: try again in a moment");
const away = () => ({ trouble: t("the server cannot be reached") });

/** @param {Response} response */
const json = (response) => response.json();
/** @param {Response} response */
const text = (response) => response.text();

/** @param {object} body */
const posting = (body, accept = "application/json") => ({
  method: "POST",
  headers: { "Content-Type": "application/json", Accept: accept },
  body: JSON.stringify(body),
});

/** @type {Transport} */
export function overHttp(question, body, { signal, onProgress } = {}) {
  const [path, searching] = [`${API}/${question}`, { signal, limit: SEARCH_PATIENCE_MS }];
  switch (question) {
    case "import":
      return request(
        `${path}?game=${body.game}&language=${body.language}`,
        { method: "POST", body: body.text, signal },
        json,
      );
    case "export":
      return request(path, posting(body), text);
    case "review":
      return request(
        path,
        { ...posting(body, "application/x-ndjson"), ...searching },
        (response, patience) => streamed(response, patience, { signal, onProgress }),
      );
    default:
      return request(path, { ...posting(body), ...searching }, json);
  }
}

/**
 * Fetch and read a response, again and again until the server answers or the signal aborts.
 * @template Result
 * @param {string} path
 * @param {RequestInit & {limit?: number}} options `limit` is the milliseconds of silence allowed.
 * @param {(response: Response, patience: Patience) => Promise<Result>} read
 * @returns {Promise<Result>}
 */
async function request(path, { signal, limit = USUAL_PATIENCE_MS, ...options }, read) {
  for (const backoff = new Backoff(FIRST_RETRY_MS, SLOWEST_RETRY_MS); ; await backoff.pause()) {
    const patience = new Patience(limit);
    const ended = AbortSignal.any([patience.signal, ...(signal ? [signal] : [])]);
    try {
      return await read(await answer(path, { ...options, signal: ended }), patience);
    } catch (error) {
      if (error instanceof Refused || signal?.aborted) throw error;
      if (!connection.delay) connection.setDelay(away());
    } finally {
      patience.end();
    }
  }
}

/** @param {string} path @param {RequestInit} options */
async function answer(path, options) {
  const response = await fetch(path, options);
  if (GATEWAY_ERRORS.includes(response.status)) throw new Error(response.statusText);
  connection.setDelay(null);
  if (response.ok) return response;
  if (response.status === TOO_MANY) throw new Refused(busy());
  const body = await response.json().catch(() => ({}));
  throw new Refused(
    body.error ?? t("the server answered {status}", { status: response.status }),
    body.span,
  );
}

/**
 * A review goes on for as long as it reports progress. One that is cut short is not started again,
 * since whatever cut it would most likely do so each time.
 * @param {Response} response
 * @param {Patience} patience
 * @param {Asking} asking
 */
async function streamed(response, patience, { signal, onProgress }) {
  try {
    for await (const line of lines(response)) {
      const { review, error, progress } = JSON.parse(line);
      if (review) return review;
      if (error) throw new Refused(busy());
      patience.renew();
      onProgress?.(progress);
    }
  } catch (error) {
    if (error instanceof Refused || signal?.aborted) throw error;
  }
  throw new Refused(t("the connection was lost before the review was done. Ask for it again"));
}

/** The lines of a response, each as it arrives. @param {Response} response */
async function* lines({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts.filter(Boolean);
  }
  if (rest) yield rest;
}
