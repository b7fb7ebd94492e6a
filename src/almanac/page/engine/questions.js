/** The engine's questions, one function each. A transport carries them to a server or a worker. */

/** @import {Catalogue, Entry, GameRecord, Grip, Hint, Judgement, Outlook, Problem, Review, Turn, View} from "../types.js" */

import { pause } from "../lib/patience.js";

/**
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Asking
 * @typedef {(question: string, request: any, asking?: Asking) => Promise<any>} Transport
 */

const BUSY_PAUSE_MS = 1500;

/** @type {Transport} */
let ask;

/** @param {Transport} transport */
export function connect(transport) {
  ask = transport;
}

/** @returns {Promise<Catalogue>} */
export const getCatalogue = () => ask("games", {});

/**
 * @param {GameRecord & {history?: boolean, attempt?: string, lift?: Grip, line?: string[]}} record
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export const getView = (record, signal) => ask("view", record, { signal });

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

/** @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Judgement>} */
export const getJudgement = (record, signal) => ask("judge", record, { signal });

/**
 * The turn under way, if it ended with a draw now.
 * @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Turn>}
 */
export const getTurn = (record, signal) => ask("turn", record, { signal });

/**
 * @param {GameRecord} record @param {AbortSignal} signal
 * @returns {Promise<{moves: string[], reasons: string[]}>}
 */
export const getDemonstration = (record, signal) => ask("demonstration", record, { signal });

/**
 * The steps of moves that could follow a record.
 * @param {GameRecord} record @param {string[]} line @param {AbortSignal} signal
 */
export const getAhead = async (record, line, signal) =>
  (await getView({ ...record, line }, signal)).line ?? { steps: [], purpose: "" };

/**
 * With real cards: enter the next, or put one at a place, and learn which are needed.
 * @param {GameRecord & {card?: string, place?: number}} record
 * @returns {Promise<Entry>}
 */
export const enterCard = (record) => ask("entering", record);

/** @returns {Promise<{game: string, positions: Problem[]}>} */
export const getPractice = () => ask("practice", {});

/** @param {string} game @param {string} kind @returns {Promise<{deal: string}>} */
export const getDeal = (game, kind) => ask("deal", { game, kind });

/** @param {string} game @param {string} date @returns {Promise<{deal: string}>} */
export const getDaily = (game, date) => ask("daily", { game, date });

/**
 * Read what a person typed or chose: a deal number, a deck, or a record.
 * @param {string} game
 * @param {string | Blob} text
 * @returns {Promise<GameRecord>}
 */
export const importRecord = (game, text) => ask("import", { game, text });

/** @param {GameRecord} record @returns {Promise<string>} */
export const exportRecord = (record) => ask("export", record);
