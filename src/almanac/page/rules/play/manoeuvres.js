/** Several moves that a player asks for with one gesture. Each is recorded singly. */

/** @import {Grip} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { t } from "../../lib/language.js";
import { cardName } from "../../lib/words.js";
import { goesHome, HOME, moveOf } from "../moves.js";
import { diggingMoves, runMoves, TOO_TANGLED } from "./rearranging.js";

/** Whether these are several cards of a pile, in a game that has manoeuvres. @param {Position} position @param {Grip} grip */
export const canLift = (position, { source, count }) =>
  position.hasManoeuvres &&
  position.piles.includes(source) &&
  count >= 2 &&
  count <= position.cards[source].length;

/**
 * What might be done with so many cards from a pile, or fewer, each written as one move. Sending
 * them `h` means digging out the lowest-lying, and sending that home.
 * @param {Position} position
 * @param {Grip} grip
 */
export const wishesFor = (position, { source, count }) =>
  [HOME, ...position.piles].flatMap(
    (target) => partThatFits(position, moveOf(source, target, count)) ?? [],
  );

/** The single moves that grant a wish, or null if none are found. @param {Position} position @param {Move} wish */
export function manoeuvre(position, wish) {
  const moves = search(position, wish, 0);
  if (!Array.isArray(moves)) return null;
  return goesHome(wish) ? [...moves, moveOf(wish.source, HOME)] : moves;
}

/** Why the cards cannot be got there, or null if they can. @param {Position} position @param {Move} attempt */
export function lack(position, attempt) {
  const wish = partThatFits(position, attempt);
  if (!wish) return refusal(position, attempt);
  const [found, words] = [search(position, wish, 0), lacks(position, wish)];
  if (found) return found === TOO_TANGLED ? words.way : null;
  if (!position.family.spacesTakeFrom(position, wish.source)) return words.barred;
  const withSpace = search(position, wish, 1);
  return withSpace === TOO_TANGLED ? words.some : withSpace ? words.one : words.two;
}

/** In words, by how many spaces are lacking. @param {Position} position @param {Move} wish */
export function lacks(position, wish) {
  const [card, number] = [cardName(position.cards[wish.source].slice(-wish.count)[0]), wish.count];
  if (goesHome(wish))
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

/** A single card needs no manoeuvre. A space, or home, takes just what was lifted. @param {Position} position @param {Move} attempt */
function partThatFits(position, attempt) {
  const isOnCards = position.cards[attempt.target]?.length > 0;
  for (let { count } = attempt; count > 1 && (isOnCards || count === attempt.count); count--) {
    if (!refusal(position, { ...attempt, count })) return { ...attempt, count };
  }
  return null;
}

/** What the rules would say if runs moved, or for a move home, if the card were uncovered. @param {Position} position @param {Move} wish */
function refusal(position, wish) {
  const withRuns = position.with({}, { game: { ...position.game, runs: true } });
  if (!goesHome(wish)) return withRuns.refusal(wish);
  const uncovered = position.cards[wish.source].slice(0, 1 - wish.count);
  return withRuns.with({ [wish.source]: uncovered }).refusal({ ...wish, count: 1 });
}

/** @param {Position} position @param {Move} wish @param {number} spaces So many are lent. */
const search = (position, wish, spaces) =>
  (goesHome(wish) ? diggingMoves : runMoves)(position, wish, spaces);
