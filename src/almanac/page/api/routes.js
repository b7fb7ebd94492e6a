/** The server's routes, one function each. */

/** @import {Catalogue, GameRecord, Hint, Outlook, Review, View} from "../types.js" */

import { lines, Refused, request } from "./http.js";

const API = "/api/v1";
const SEARCH_PATIENCE_MS = 120_000;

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

/** @param {object} body @param {AbortSignal} signal @param {string} [accept] */
const searching = (body, signal, accept) => ({
  ...posting(body, accept),
  signal,
  patience: SEARCH_PATIENCE_MS,
});

/** @param {string} path */
export const getFile = (path) => request(path, {}, text);

/** @returns {Promise<Catalogue>} */
export const getCatalogue = () => request(`${API}/games`, {}, json);

/**
 * @param {GameRecord & {history?: boolean, attempt?: string}} record
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export const getView = (record, signal) =>
  request(`${API}/view`, { ...posting(record), signal }, json);

/**
 * @param {GameRecord & {fair: boolean}} record
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export const getHint = (record, signal) => request(`${API}/hint`, searching(record, signal), json);

/**
 * Whether the position can be won, and how. Asks again while the solver is busy.
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {Promise<Outlook>}
 */
export async function getOutlook(record, signal) {
  for (;;) {
    const outlook = await request(`${API}/status`, searching(record, signal), json);
    if (!outlook.busy) return outlook;
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
}

/**
 * @param {GameRecord} record
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export function getReview(record, onProgress, signal) {
  const options = searching(record, signal, "application/x-ndjson");
  return request(`${API}/review`, options, async (response) => {
    for await (const line of lines(response)) {
      const { review, error, progress } = JSON.parse(line);
      if (review) return review;
      if (error) throw new Refused(error, response.status);
      onProgress(progress);
    }
    throw new Error("the review was cut short");
  });
}

/** @param {string} game @param {string} kind @returns {Promise<{deal: string}>} */
export const getDeal = (game, kind) => request(`${API}/deal/${game}?kind=${kind}`, {}, json);

/** @param {string} game @param {string} day @returns {Promise<{deal: string}>} */
export const getDaily = (game, day) => request(`${API}/daily/${game}/${day}`, {}, json);

/**
 * Read what a person typed or chose: a deal number, a deck, or a record.
 * @param {string} game
 * @param {string | Blob} body
 * @returns {Promise<GameRecord>}
 */
export const importRecord = (game, body) =>
  request(`${API}/import?game=${game}`, { method: "POST", body }, json);

/** @param {GameRecord} record */
export const exportRecord = (record) => request(`${API}/export`, posting(record), text);
