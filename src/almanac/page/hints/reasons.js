/** A short true sentence for each move of a plan. This is the twin of `coach/hints/reasons.py`. */

/** @import {Position} from "../rules/position.js" */

import { t } from "../lib/language.js";
import { cardName } from "../lib/words.js";
import { goesHome, isDraw, parseMove, WASTE } from "../rules/moves.js";
import { CardMove, spacesIn } from "./families/card-move.js";
import { familyWords } from "./families/words.js";

/**
 * Return the reason for the first of these legal moves, as a sentence. What a later move of the
 * turn gains from it is preferred to what it does at once. The reason depends on no move after the
 * next draw.
 * @param {Position} position
 * @param {string[]} moves
 */
export function reasonFor(position, moves) {
  const words = familyWords(position);
  const [first, ...laterSteps] = stepsBeforeDraw(position, moves);
  if (!first) {
    const hasChoice = position.legalMoves().some((move) => !isDraw(move));
    return hasChoice ? words.drawReason(position) : t("That is the only move.");
  }
  for (const later of laterSteps) {
    const reason = enablingReason(first, later);
    if (reason) return reason;
  }
  return first.after.isWon ? t("That wins the game.") : words.moveReason(first);
}

/**
 * Parse the moves before the first draw, or all of them if there is none.
 * @param {string[]} moves
 */
export function movesBeforeDraw(moves) {
  const draw = moves.indexOf("d");
  return moves.slice(0, draw < 0 ? undefined : draw).map(parseMove);
}

/**
 * Play the moves before the first draw, and return each with the cards that it concerns.
 * @param {Position} position
 * @param {string[]} moves
 */
function stepsBeforeDraw(position, moves) {
  /** @type {CardMove[]} */
  const steps = [];
  for (const move of movesBeforeDraw(moves))
    steps.push(new CardMove(steps.at(-1)?.after ?? position, move));
  return steps;
}

/**
 * Return a sentence on how `step` makes the later move possible, or null if it does not.
 * @param {CardMove} step
 * @param {CardMove} later
 */
function enablingReason(step, later) {
  const { move, uncovered } = step;
  if (later.move.source === move.source && later.card === uncovered) {
    const card = cardName(later.card);
    if (later.card === step.card) return t("That frees a second {card}.", { card });
    return t("That frees the {card}.", { card });
  }
  if (later.move.target === move.source && later.support === uncovered)
    return roomReason(step, later);
  if (later.support === step.card && goesHome(later.move) === goesHome(move))
    return supportReason(step, later);
  return null;
}

/**
 * Return the reason for a move whose place the later card takes.
 * @param {CardMove} step
 * @param {CardMove} later
 */
function roomReason(step, later) {
  const card = cardName(later.card);
  if (step.uncovered) return t("That makes room for the {card}.", { card });
  if (spacesIn(step.before)) return t("That makes another space for the {card}.", { card });
  return t("That makes a space for the {card}.", { card });
}

/**
 * Return the reason for a move whose card the later one lands on, or null if it adds nothing.
 * @param {CardMove} step
 * @param {CardMove} later
 */
function supportReason({ before, move }, later) {
  const card = cardName(later.card);
  if (!goesHome(move))
    return move.source === WASTE ? t("That makes a place for the {card}.", { card }) : null;
  if (before.foundationFor(later.card)) return null;
  if (!later.isAmbiguous) return t("That lets the {card} follow it home.", { card });
  return t("That lets the {card} in pile {pile} follow it home.", {
    card,
    pile: later.move.source,
  });
}
