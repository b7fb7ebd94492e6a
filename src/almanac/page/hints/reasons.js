/** A short true reason for each move of a plan. This is the twin of `coach/hints/reasons.py`. */

/** @import {Move} from "../rules/moves.js" */
/** @import {Position} from "../rules/position.js" */

import { t } from "../lib/language.js";
import { cardName, rankName } from "../lib/words.js";
import { rankOf, topOf } from "../rules/cards.js";
import { takes } from "../rules/families/cross.js";
import { goesHome, isDraw, notationOf, parseMove, WASTE } from "../rules/moves.js";

/** A move other than a draw, with the cards that it concerns. */
class CardMove {
  /** @param {Position} before @param {Move} move */
  constructor(before, move) {
    const source = before.cards[move.source];
    this.before = before;
    this.move = move;
    this.after = before.after(move);
    /** The card that moves, or the lowest-lying of a run. */
    this.card = source[source.length - move.count];
    this.uncovered = source.at(-move.count - 1);
    /** The card that it lands on. */
    this.support = before.cards[before.landing(move)].at(-1);
    /** Where there are several decks, a card is known only with its pile. */
    this.isAmbiguous = before.game.decks > 1;
  }
}

/**
 * The reason for the first of these legal moves, as a sentence. It depends on no move after the
 * next draw, and on which cards the stock holds but not on their order.
 * @param {Position} position
 * @param {string[]} moves
 */
export function reasonFor(position, moves) {
  /** @type {CardMove[]} */
  const turn = [];
  for (const move of untilDraw(moves))
    turn.push(new CardMove(turn.at(-1)?.after ?? position, move));
  const [first, ...rest] = turn;
  if (!first) return drawReason(position);
  return rest.map((later) => gain(first, later)).find(Boolean) ?? effect(first);
}

/** The moves before the first draw. @param {string[]} moves */
export function untilDraw(moves) {
  const draw = moves.indexOf("d");
  return moves.slice(0, draw < 0 ? undefined : draw).map(parseMove);
}

/** @param {Position} position */
export const spacesIn = ({ piles, cards }) => piles.filter((id) => !cards[id].length).length;

/** What a later move gains from this one, if anything. @param {CardMove} step @param {CardMove} later */
function gain(step, later) {
  const { before, move, uncovered } = step;
  const card = cardName(later.card);
  if (later.move.source === move.source && later.card === uncovered)
    return later.card === step.card
      ? t("That frees a second {card}.", { card })
      : t("That frees the {card}.", { card });
  if (later.move.target === move.source && later.support === uncovered) {
    if (uncovered) return t("That makes room for the {card}.", { card });
    if (spacesIn(before)) return t("That makes another space for the {card}.", { card });
    return t("That makes a space for the {card}.", { card });
  }
  if (later.support !== step.card || goesHome(later.move) !== goesHome(move)) return null;
  if (!goesHome(move))
    return move.source === WASTE ? t("That makes a place for the {card}.", { card }) : null;
  if (before.foundationFor(later.card)) return null;
  return later.isAmbiguous
    ? t("That lets the {card} in pile {pile} follow it home.", { card, pile: later.move.source })
    : t("That lets the {card} follow it home.", { card });
}

/** @param {CardMove} step */
function effect(step) {
  const { before, move, after, uncovered } = step;
  const isFromWaste = move.source === WASTE;
  if (after.isWon) return t("That wins the game.");
  if (!isFromWaste && !uncovered) {
    const isRefillable = after.legalMoves().some(({ target }) => target === move.source);
    return isRefillable ? t("That opens a space.") : t("That clears a pile.");
  }
  if (goesHome(move)) return homewardEffect(step);
  if (isFromWaste && step.support && spacesIn(after)) return t("That keeps a space open.");
  if (isFromWaste && before.stock.length) return t("That saves it from being buried in the waste.");
  if (isFromWaste || !uncovered) return t("That digs into the waste.");
  return uncovering(step.card, uncovered);
}

/** With several decks, the card beneath may be just like the one that moved. @param {string} moved @param {string} uncovered */
const uncovering = (moved, uncovered) =>
  uncovered === moved
    ? t("That uncovers a second {card}.", { card: cardName(uncovered) })
    : t("That uncovers the {card}.", { card: cardName(uncovered) });

/** @param {CardMove} step */
function homewardEffect({ before, move, after, card, support, uncovered }) {
  if (!support) return t("That opens a corner.");
  const automatic = before.family.automaticMove(before);
  if (automatic && notationOf(automatic) === notationOf(move))
    return t("That is safe, since nothing can need it any more.");
  if (uncovered) return uncovering(card, uncovered);
  const { wants, finished } = after.table.piles[before.landing(move)];
  if (!wants || finished) return t("That completes a foundation.");
  return t("That readies its foundation for {rank:a}.", { rank: rankName(wants[0]) });
}

/** @param {Position} position */
function drawReason(position) {
  const others = position.legalMoves().filter((move) => !isDraw(move));
  if (!others.length) return t("That is the only move.");
  const homeward = others.find(goesHome);
  if (homeward) {
    const held = new CardMove(position, homeward);
    return position.family.onlyGoesHome ? heldInRow(held) : heldInCross(held);
  }
  if (others.some(({ source }) => source === WASTE)) {
    if (spacesIn(position)) return t("That keeps a space open.");
    return t("That keeps the piles free for other cards.");
  }
  const waste = position.cards[WASTE];
  return waste.length
    ? t("That leaves the {card} in the waste.", { card: cardName(topOf(waste)) })
    : t("That loses nothing, since the cross can be rearranged later.");
}

/** @param {CardMove} homeward */
function heldInCross({ before, move, after, card }) {
  const guest = [...after.stock, ...after.cards[WASTE]].find(
    (each) => !after.foundationFor(each) && takes(before.cards[move.source], each),
  );
  if (!guest || move.source === WASTE)
    return t("That holds back the {card} for later.", { card: cardName(card) });
  return t("That holds back the {card} as a place for {rank:a}.", {
    card: cardName(card),
    rank: rankName(guest[0]),
  });
}

/** @param {CardMove} homeward */
function heldInRow({ move, after, card, isAmbiguous }) {
  const unplayed = [...after.stock, ...after.piles.flatMap((id) => after.cards[id])];
  const hasRival = unplayed.some(
    (each) => rankOf(each) === rankOf(card) && !after.foundationFor(each),
  );
  const parts = { card: cardName(card), pile: move.source, rank: rankName(card[0]) };
  if (hasRival && isAmbiguous)
    return t(
      "That holds back the {card} in pile {pile} to leave its foundation to another {rank}.",
      parts,
    );
  if (hasRival)
    return t("That holds back the {card} to leave its foundation to another {rank}.", parts);
  if (isAmbiguous) return t("That holds back the {card} in pile {pile} for later.", parts);
  return t("That holds back the {card} for later.", parts);
}
