/** What version 1 kept, as attempts. It had a save for a game under way, and a result for a deal. */

/** @import {Attempt, Result, Save} from "./formats.js" */

import { dealKey } from "./formats.js";

/**
 * A result says when its deal was given up, but not which game that was. A save of revision 0 is
 * taken to be that game if it is no later. One that was still kept beside the result was not.
 * @param {Save} save
 * @param {Result | null | undefined} result
 * @returns {Attempt}
 */
export function fromSave(save, result) {
  const { id, game, deal, cards, day, counts, undid, hinted, played, elapsed, home } = save;
  const [turns, playedAt] = [save.turns.join(), save.savedAt];
  const revision = Number((result?.lostAt ?? -1) >= playedAt);
  const state = /** @type {"won" | "open"} */ (save.won ? "won" : "open");
  const lines = [{ turns, played, elapsed, home, state, revision, playedAt }];
  return {
    id,
    game,
    deal,
    cards,
    counts,
    days: day ? [day] : [],
    lines,
    wins: [],
    undid,
    hinted,
    playedAt,
  };
}

/** @param {Result} result @returns {Attempt} */
export function fromResult(result) {
  const { game, deal, cards, days, undid, hinted, playedAt, lostAt, win } = result;
  const wins = win ? [{ ...win, undid, hinted, restarted: false }] : [];
  const id = `result:${dealKey(result)}`;
  return {
    id,
    game,
    deal,
    cards,
    counts: true,
    days,
    lines: [],
    wins,
    undid,
    hinted,
    playedAt,
    lostAt,
  };
}

/** @param {Attempt} attempt */
export const isResult = ({ id }) => id.startsWith("result:");
