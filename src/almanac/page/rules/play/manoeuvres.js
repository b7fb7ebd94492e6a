/** Manoeuvres: moving a run or digging a card out, by single moves that one gesture asks for. */

/** @import {Grip} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { t } from "../../lib/language.js";
import { cardName } from "../../lib/words.js";
import { goesHome, HOME, moveOf } from "../moves.js";
import { diggingMoves, runMoves, TOO_TANGLED } from "./rearranging.js";

/**
 * Return whether the grip holds several cards of a pile, in a game that has manoeuvres.
 * @param {Position} position
 * @param {Grip} grip
 */
export const canLift = (position, { source, count }) =>
  position.hasManoeuvres &&
  position.piles.includes(source) &&
  count >= 2 &&
  count <= position.cards[source].length;

/**
 * Return the manoeuvres that might be made with the cards in hand, or with fewer, each written as
 * one move. A move to `h` means digging out the lowest-lying card, and sending it home.
 * @param {Position} position
 * @param {Grip} grip
 */
export const manoeuvresToTry = (position, { source, count }) =>
  [HOME, ...position.piles].flatMap(
    (target) => partThatFits(position, moveOf(source, target, count)) ?? [],
  );

/**
 * Return the single moves that carry out a manoeuvre, or null if none are found.
 * @param {Position} position
 * @param {Move} wanted
 */
export function singleMovesFor(position, wanted) {
  const moves = search(position, wanted, 0);
  if (!Array.isArray(moves)) return null;
  return goesHome(wanted) ? [...moves, moveOf(wanted.source, HOME)] : moves;
}

/**
 * Return why single moves cannot take the cards to their target, or null if they can.
 * @param {Position} position
 * @param {Move} attempt
 */
export function whyNoManoeuvre(position, attempt) {
  const wanted = partThatFits(position, attempt);
  if (!wanted) return refusalWithRuns(position, attempt);
  const found = search(position, wanted, 0);
  const words = failureWords(position, wanted);
  if (found) return found === TOO_TANGLED ? words.way : null;
  if (!position.family.spacesTakeFrom(position, wanted.source)) return words.barred;
  const withSpace = search(position, wanted, 1);
  if (withSpace === TOO_TANGLED) return words.some;
  return withSpace ? words.one : words.two;
}

/**
 * Return each way to say that a manoeuvre failed: the search gave up, it needs one, two or some
 * more spaces, or the house rules bar the spaces.
 * @param {Position} position
 * @param {Move} wanted
 */
export function failureWords(position, wanted) {
  const card = cardName(position.cards[wanted.source].slice(-wanted.count)[0]);
  const number = wanted.count;
  if (goesHome(wanted))
    return {
      way: t("no way was found for digging out the {card}", { card }),
      one: t("digging out the {card} needs one more space", { card }),
      two: t("digging out the {card} needs two more spaces at least", { card }),
      some: t("digging out the {card} needs more space", { card }),
      barred: t("digging out the {card} needs a space, and spaces take only the waste’s card", {
        card,
      }),
    };
  return {
    way: t("no way was found for moving those {number} cards singly", { number }),
    one: t("moving those {number} cards singly needs one more space", { number }),
    two: t("moving those {number} cards singly needs two more spaces at least", { number }),
    some: t("moving those {number} cards singly needs more space", { number }),
    barred: t(
      "moving those {number} cards singly needs a space, and spaces take only the waste’s card",
      { number },
    ),
  };
}

/**
 * Return the attempt with as many of its cards as fit on the target, or null if fewer than two do.
 * A space, or home, takes all the cards or none.
 * @param {Position} position
 * @param {Move} attempt
 */
function partThatFits(position, attempt) {
  const isOnCards = position.cards[attempt.target]?.length > 0;
  for (let { count } = attempt; count > 1 && (isOnCards || count === attempt.count); count--) {
    if (!refusalWithRuns(position, { ...attempt, count })) return { ...attempt, count };
  }
  return null;
}

/**
 * Return what the rules would say against the move if runs moved whole, or null. A move home is
 * judged as if its card were uncovered.
 * @param {Position} position
 * @param {Move} wanted
 */
function refusalWithRuns(position, wanted) {
  const withRuns = position.with({}, { game: { ...position.game, runs: true } });
  if (!goesHome(wanted)) return withRuns.refusal(wanted);
  const uncovered = position.cards[wanted.source].slice(0, 1 - wanted.count);
  return withRuns.with({ [wanted.source]: uncovered }).refusal({ ...wanted, count: 1 });
}

/**
 * Return the single moves for a dig or a run, with so many spaces lent, as `diggingMoves` or
 * `runMoves` finds them.
 * @param {Position} position
 * @param {Move} wanted
 * @param {number} spaces
 */
const search = (position, wanted, spaces) =>
  (goesHome(wanted) ? diggingMoves : runMoves)(position, wanted, spaces);
