/** Games under way. Each has a save of its own, so that opening one never overwrites another. */

/** @import {Save} from "./formats.js" */

import { keep, loadAll, remove } from "./entries.js";

/**
 * @param {{game: string, deal?: string, cards?: string[], day?: string}} deal
 * @returns {Save}
 */
export function newSave({ game, deal, cards, day }) {
  const progress = { turns: [], played: 0, elapsed: 0, home: 0, won: false };
  const marks = { undid: false, hinted: false, counts: true };
  return { id: newId(), game, deal, cards, day, ...progress, ...marks, savedAt: 0 };
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Write a save, stamped later than it has ever been. @param {Save} save */
export function keepSave(save) {
  save.savedAt = Math.max(Date.now(), save.savedAt + 1);
  keep("save", save.id, save);
}

/** The latest first. @param {string} game */
export function savesOf(game) {
  return loadAll("save")
    .filter((save) => save.game === game)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {Save} save */
export const isUnderWay = (save) => save.turns.length > 0 && !save.won;

/** The latest first. @param {string} game */
export const unfinished = (game) => savesOf(game).filter(isUnderWay);

/** Forget the game's other saves that hold nothing to come back to. @param {Save} current */
export function tidySaves(current) {
  for (const save of savesOf(current.game)) {
    if (save.id !== current.id && !isUnderWay(save)) remove("save", save.id);
  }
}

/** @param {string[]} turns */
export const movesOf = (turns) => turns.flatMap((turn) => turn.split(" "));
