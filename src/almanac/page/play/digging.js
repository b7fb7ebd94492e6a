/**
 * Digging a card out where runs move whole. Where they do not, a dig is one of the rules'
 * manoeuvres.
 */

/** @import {Move} from "../rules/moves.js" */
/** @import {Option} from "../rules/play/options.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {Grip} from "../types.js" */

import { HOME, isPile, moveOf } from "../rules/moves.js";
import { failureWords } from "../rules/play/manoeuvres.js";
import { singleOptions } from "../rules/play/options.js";

/** One space is enough for any dig, so only a cross with none to use is searched for long. */
const MOST_ARRANGEMENTS = 500;

/**
 * Return whether the lowest of these cards is a covered one, in a game where runs move whole.
 * @param {Position} position
 * @param {Grip} grip
 */
export const isUnderRun = ({ game }, { source, count }) => game.runs && isPile(source) && count > 1;

/**
 * Return the option of digging out the lowest of these cards and sending it home, if it fits there.
 * @param {Position} position
 * @param {Grip} grip
 * @returns {Option[]}
 */
export function digOptions(position, grip) {
  const card = isUnderRun(position, grip) && position.cards[grip.source].at(-grip.count);
  const target = card && position.foundationFor(card);
  return target ? [{ ...grip, target, tap: true, moves: () => movesHome(position, card) }] : [];
}

/**
 * Return why the lowest of these cards, for which no dig was found, cannot go home.
 * @param {Position} position
 * @param {Grip} grip
 */
export function whyNoDig(position, { source, count }) {
  const uncovered = position.cards[source].slice(0, 1 - count);
  const words = failureWords(position, moveOf(source, HOME, count));
  return (
    position.with({ [source]: uncovered }).refusal(moveOf(source, HOME)) ??
    (position.family.spacesTakeFrom(position, source) ? words.one : words.barred)
  );
}

/**
 * Return the fewest moves within the cross that uncover the card, then its move home; or null.
 * @param {Position} start
 * @param {string} card
 */
function movesHome(start, card) {
  /**
   * By arrangement, in the order found.
   * @type {Map<string, {position: Position, moves: Move[]}>}
   */
  const reached = new Map([[keyOf(start), { position: start, moves: [] }]]);
  for (const { position, moves } of reached.values()) {
    for (const { source, target, count } of singleOptions(position)) {
      if (!(isPile(source) && isPile(target))) continue;
      const move = moveOf(source, target, count);
      const next = position.after(move);
      if (next.cards[source].at(-1) === card) return [...moves, move, moveOf(source, HOME)];
      if (reached.size < MOST_ARRANGEMENTS && !reached.has(keyOf(next)))
        reached.set(keyOf(next), { position: next, moves: [...moves, move] });
    }
  }
  return null;
}

/**
 * Return a key that is the same for crosses that differ only in where their piles lie.
 * @param {Position} position
 */
const keyOf = ({ piles, cards }) =>
  piles
    .map((id) => cards[id].join(""))
    .sort()
    .join();
