/** The last game of each kind that was played with real cards. Its address holds it too. */

/** @import {GameRecord} from "../types.js" */

import { keep, load } from "./entries.js";

/** @param {string} game */
export function realGame(game) {
  const kept = load("real", game);
  return kept && { game, cards: kept.cards, moves: kept.moves };
}

/** @param {GameRecord} record */
export const keepRealGame = ({ game, cards, moves }) => keep("real", game, { game, cards, moves });
