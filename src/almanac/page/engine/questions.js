/**
 * The questions that Python answers, one function each. A transport carries them to a server or a
 * worker.
 */

/** @import {Entry, GameRecord, Judgement, Mark, Review, Task, Turn, Weight} from "../types.js" */

import { language } from "../lib/language.js";

/**
 * @typedef {object} AskOptions
 * @property {AbortSignal} [signal] Drops the question.
 * @property {(share: number) => void} [onProgress]
 * @property {boolean} [isBackground] The player did not ask for this. Under Save-Data, such a
 *   question is refused if it needs a download.
 */

/** @typedef {(question: string, request: any, options?: AskOptions) => Promise<any>} Transport */

/** @type {Transport} */
let ask;
let unanswered = 0;

/**
 * Send all later questions through this transport, each with the player's language added.
 * @param {Transport} transport
 */
export function connect(transport) {
  ask = (question, request, options) => {
    unanswered++;
    return transport(question, { ...request, language: language.code }, options).finally(() => {
      unanswered--;
    });
  };
}

/** Return whether some question is waiting for its answer. */
export const isAsking = () => unanswered > 0;

/**
 * Ask for the slow part of a review: where the solver, seeing the stock, finds that the game was
 * lost, and how the fair player does on the same deal.
 * @param {GameRecord} record
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export const getReview = (record, onProgress, signal) =>
  ask("review", record, { signal, onProgress });

/**
 * The last judgement, with its record as JSON. A game is judged as it ends, and then often
 * reviewed.
 * @type {{key: string, judgement: Judgement} | null}
 */
let lastJudged = null;

/**
 * Ask for the coach's judgement of every turn of a game, with its score. The last answer is cached.
 * @param {GameRecord} record
 * @param {AskOptions} options
 * @returns {Promise<Judgement>}
 */
export async function getJudgement(record, options) {
  const key = JSON.stringify(record);
  if (lastJudged?.key !== key) lastJudged = { key, judgement: await ask("judge", record, options) };
  return lastJudged.judgement;
}

/**
 * Ask for a judgement of the turn under way, as if the player ended it with a draw now.
 * @param {GameRecord} record
 * @param {AskOptions} options
 * @returns {Promise<Turn>}
 */
export const getTurn = (record, options) => ask("turn", record, options);

/**
 * Ask for the chance of the table at the record's end if the player drew now, and for that of the
 * best turn. With every card known, the answer is a verdict instead.
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {Promise<Weight>}
 */
export const getWeight = (record, signal) => ask("weigh", record, { signal });

/**
 * Ask whether the turn `tried` from the record's end is about as good as the answer, and if not,
 * why.
 * @param {GameRecord & Task & {tried: string[]}} exercise
 * @param {AbortSignal} signal
 * @returns {Promise<Mark>}
 */
export const getMark = (exercise, signal) => ask("exercise", exercise, { signal });

/**
 * Add a real card to a record: as the next one, or at `place`. Return the new record, with the
 * places whose cards come next, and the cards that have not been entered.
 * @param {GameRecord & {card?: string, place?: number}} record
 * @returns {Promise<Entry>}
 */
export const enterCard = (record) => ask("entering", record);

/**
 * Have the engine read a deal number, a deck or a record that a person typed or chose, and return
 * it as a record.
 * @param {string} game
 * @param {string | Blob} text
 * @param {AbortSignal} signal
 * @returns {Promise<GameRecord>}
 */
export const importRecord = (game, text, signal) => ask("import", { game, text }, { signal });

/**
 * Have the engine write a record as the text of a file, and return that text.
 * @param {GameRecord} record
 * @returns {Promise<string>}
 */
export const exportRecord = (record) => ask("export", record);
