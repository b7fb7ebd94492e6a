/** The engine's questions, one function each. A transport carries them to a server or a worker. */

/** @import {Entry, GameRecord, Hint, Judgement, Outlook, Review, Task, Turn} from "../types.js" */

import { language } from "../lib/language.js";
import { pause } from "../lib/patience.js";

/**
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void, isUnbidden?: boolean}} Asking
 *   A question that the player has not asked is no reason to fetch the engine.
 * @typedef {(question: string, request: any, asking?: Asking) => Promise<any>} Transport
 */

const BUSY_PAUSE_MS = 1500;

/** @type {Transport} */
let ask;

/** Every question is asked in the player's language. @param {Transport} transport */
export function connect(transport) {
  ask = (question, request, asking) =>
    transport(question, { ...request, language: language.code }, asking);
}

/**
 * @param {GameRecord & {fair: boolean}} record
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export const getHint = (record, signal) => ask("hint", record, { signal });

/**
 * Whether the position can be won, and how. Asks again while the solver is busy.
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {Promise<Outlook>}
 */
export async function getOutlook(record, signal) {
  for (;;) {
    const outlook = await ask("status", record, { signal });
    if (!outlook.busy) return outlook;
    await pause(BUSY_PAUSE_MS);
  }
}

/**
 * @param {GameRecord} record
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export const getReview = (record, onProgress, signal) =>
  ask("review", record, { signal, onProgress });

/** A game is judged as it ends, and then often reviewed. @type {[string, Judgement] | null} */
let judged = null;

/** @param {GameRecord} record @param {Asking} asking @returns {Promise<Judgement>} */
export async function getJudgement(record, asking) {
  const key = JSON.stringify(record);
  if (judged?.[0] !== key) judged = [key, await ask("judge", record, asking)];
  return judged[1];
}

/**
 * The turn under way, if it ended with a draw now.
 * @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Turn>}
 */
export const getTurn = (record, signal) => ask("turn", record, { signal });

/**
 * Whether the turn `tried` from the record's end is about as good as the answer, and why.
 * @param {GameRecord & Task & {tried: string[]}} attempt @param {AbortSignal} signal
 * @returns {Promise<{right: boolean, reason: string}>}
 */
export const getMark = (attempt, signal) => ask("exercise", attempt, { signal });

/**
 * @param {GameRecord} record @param {AbortSignal} signal
 * @returns {Promise<{moves: string[], reasons: string[]}>}
 */
export const getDemonstration = (record, signal) => ask("demonstration", record, { signal });

/**
 * With real cards: enter the next, or put one at a place, and learn which are needed.
 * @param {GameRecord & {card?: string, place?: number}} record
 * @returns {Promise<Entry>}
 */
export const enterCard = (record) => ask("entering", record);

/**
 * Read what a person typed or chose: a deal number, a deck, or a record.
 * @param {string} game
 * @param {string | Blob} text
 * @param {AbortSignal} closed
 * @returns {Promise<GameRecord>}
 */
export const importRecord = (game, text, closed) =>
  ask("import", { game, text }, { signal: closed });

/** @param {GameRecord} record @returns {Promise<string>} */
export const exportRecord = (record) => ask("export", record);
