/** A hint's whole plan, which stands for as long as the player keeps to it. */

/** @import {Game} from "../play/game.js" */
/** @import {Hint} from "../types.js" */

import { parsed } from "../store/entries.js";

/**
 * `fair` is null for a review's line, which stands whichever kind of hint is chosen. A plan holds
 * no words, so it serves in any language.
 * @typedef {{hint: Hint, fair: boolean | null, start: number, path: string[]}} Plan
 */

/** Foundations that want the same rank are all one to a plan. @param {string} move */
const listed = (move) => move.replace(/^(\d+)-f\d+$/, "$1-h");

/**
 * A plan from the position on the table. A sure one is kept with the game, since a new search from
 * part of the way along it might find no win.
 * @param {Game} game
 * @param {Hint} hint
 * @param {Plan["fair"]} fair
 * @returns {Plan}
 */
export function planFrom(game, hint, fair) {
  const { moves } = game.record;
  const path = [...moves, ...hint.moves].map(listed);
  const plan = { hint, fair, start: moves.length, path };
  if (hint.sure) game.sitting.note({}, { plan: JSON.stringify(plan) });
  return plan;
}

/** @param {Game} game @returns {Plan | null} */
export const keptPlan = (game) => parsed(game.sitting.line.plan ?? "");

/** Whether the game has kept to the plan so far. @param {Plan | null} plan @param {Game} game */
export function isFollowed(plan, { record: { moves } }) {
  return Boolean(
    plan &&
      plan.start <= moves.length &&
      moves.every((move, index) => listed(move) === plan.path[index]),
  );
}

/**
 * The same plan from here on, if the player has come by other moves to a table that it passes, as
 * when a run is moved by another way. @param {Plan} plan @param {Game} game
 */
export function rejoined(plan, game) {
  const { hint, start, path } = plan;
  if (game.at <= start || game.record.moves.slice(0, start).some((m, at) => listed(m) !== path[at]))
    return null;
  const here = JSON.stringify(game.position.cards);
  const played =
    1 +
    game
      .ahead(hint.moves, start)
      .findIndex(
        ({ after }) =>
          after.stock.length === game.position.stock.length &&
          after.pass === game.position.pass &&
          JSON.stringify(after.cards) === here,
      );
  return played ? planFrom(game, { ...hint, moves: hint.moves.slice(played) }, plan.fair) : null;
}

/** The moves that are left of it. @param {Plan | null} plan @param {Game} game */
export const restOf = (plan, game) =>
  plan && isFollowed(plan, game) ? plan.hint.moves.slice(game.at - plan.start) : [];
