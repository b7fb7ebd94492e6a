/** The questions that Python answers, one function each. A transport carries them to a server or a worker. */

/** @import {Entry, GameRecord, Judgement, Mark, Review, Task, Turn, Weight} from "../types.js" */

import { language } from "../lib/language.js";

/**
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void, isUnbidden?: boolean}} Asking
 *   Under Save-Data, a question that the player has not asked is refused if it needs a download.
 * @typedef {(question: string, request: any, asking?: Asking) => Promise<any>} Transport
 */

/** @type {Transport} */
let ask;
let unanswered = 0;

/** Every question is asked in the player's language. @param {Transport} transport */
export function connect(transport) {
  ask = (question, request, asking) => {
    unanswered++;
    return transport(question, { ...request, language: language.code }, asking).finally(() => {
      unanswered--;
    });
  };
}

/** Whether some question is waiting for its answer. */
export const isAsking = () => unanswered > 0;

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
 * @param {GameRecord} record @param {Asking} asking @returns {Promise<Turn>}
 */
export const getTurn = (record, asking) => ask("turn", record, asking);

/**
 * What the table at the record's end is worth, if the player drew now.
 * @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Weight>}
 */
export const getWeight = (record, signal) => ask("weigh", record, { signal });

/**
 * Whether the turn `tried` from the record's end is about as good as the answer, and why.
 * @param {GameRecord & Task & {tried: string[]}} attempt @param {AbortSignal} signal
 * @returns {Promise<Mark>}
 */
export const getMark = (attempt, signal) => ask("exercise", attempt, { signal });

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
