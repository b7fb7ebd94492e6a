/**
 * The cross family's words for hints. This is the twin of `coach/families/cross/reasons.py`, and of
 * those sentences of `comparison.py` beside it that can tell a turn from drawing at once.
 */

/** @import {Position} from "../../rules/position.js" */

import { t, tn } from "../../lib/language.js";
import { cardName, rankName } from "../../lib/words.js";
import { byRankAndSuit, KING, rankOf, topOf } from "../../rules/cards.js";
import { takes } from "../../rules/families/cross.js";
import { goesHome, notationOf, WASTE } from "../../rules/moves.js";
import { CardMove, spacesIn, uncoveringReason } from "./card-move.js";

export const crossWords = { moveReason, drawReason, gains };

/**
 * Return a sentence on what the move does at once.
 * @param {CardMove} step
 */
function moveReason(step) {
  const { move, after, card, uncovered } = step;
  if (move.source === WASTE) return goesHome(move) ? homeReason(step) : wasteReason(step);
  if (!uncovered) {
    const canRefill = after.legalMoves().some(({ target }) => target === move.source);
    return canRefill ? t("That opens a space.") : t("That clears a pile.");
  }
  return goesHome(move) ? homeReason(step) : uncoveringReason(card, uncovered);
}

/**
 * Return a sentence on what drawing keeps, which the other legal moves would give up.
 * @param {Position} position
 */
function drawReason(position) {
  if (!position.stock.length) return t("That turns the waste over for another pass.");
  const moves = position.legalMoves();
  const held = moves.find(goesHome);
  if (held) return holdingReason(new CardMove(position, held));
  const canPlayWaste = moves.some(({ source }) => source === WASTE);
  if (canPlayWaste && spacesIn(position)) return t("That keeps a space open.");
  if (canPlayWaste) return t("That keeps the piles free for other cards.");
  const waste = position.cards[WASTE];
  if (waste.length)
    return t("That leaves the {card} in the waste.", { card: cardName(topOf(waste)) });
  return t("That loses nothing, since the cross can be rearranged later.");
}

/**
 * Return the reason for a move from the waste to the cross.
 * @param {CardMove} step
 */
function wasteReason({ before, after, support }) {
  if (support && spacesIn(after)) return t("That keeps a space open.");
  if (before.stock.length) return t("That saves it from being buried in the waste.");
  return t("That digs into the waste.");
}

/**
 * Return the reason for a move to a corner that empties no pile.
 * @param {CardMove} step
 */
function homeReason({ before, move, after, card, support, uncovered }) {
  if (!support) return t("That opens a corner.");
  const automatic = before.family.automaticMove(before);
  if (automatic && notationOf(automatic) === notationOf(move))
    return t("That is safe, since nothing can need it any more.");
  if (uncovered) return uncoveringReason(card, uncovered);
  const wanted = after.family.wants(after, after.cards[before.landing(move)]);
  if (!wanted) return t("That completes a foundation.");
  return t("That readies its foundation for {rank:a}.", { rank: rankName(wanted[0]) });
}

/**
 * Return the reason for drawing when this move would send a card home.
 * @param {CardMove} held
 */
function holdingReason({ before, move, after, card }) {
  const pile = before.cards[move.source];
  const needingPlace = [...after.stock, ...after.cards[WASTE]].find(
    (each) => !after.foundationFor(each) && takes(pile, each, before.game),
  );
  if (!needingPlace || move.source === WASTE)
    return t("That holds back the {card} for later.", { card: cardName(card) });
  return t("That holds back the {card} as a place for {rank:a}.", {
    card: cardName(card),
    rank: rankName(needingPlace[0]),
  });
}

/**
 * Return sentences on what a turn does for the spaces, the waste and the corners, or else for the
 * arrangement of the cross.
 * @param {Position} after
 * @param {Position} before
 */
function gains(after, before) {
  const gained = spacesIn(after) - spacesIn(before);
  const dug = before.cards[WASTE].slice(after.cards[WASTE].length);
  if (after.home === before.home && gained <= 0 && !dug.length)
    return [describePlaces(after, before), describeArrangement(after, before)];
  return [
    describeSpaces(gained, before),
    describeDigging(dug, before.stock.length > 0),
    describeCorners(after, before, dug),
  ];
}

/**
 * Return a sentence on the spaces that a turn gains, or "" if it gains none.
 * @param {number} gained
 * @param {Position} before
 */
function describeSpaces(gained, before) {
  if (gained <= 0) return "";
  if (spacesIn(before))
    return tn("It keeps another space.", "It keeps {count} more spaces.", gained);
  return tn("It keeps a space.", "It keeps {count} spaces.", gained);
}

/**
 * Return a sentence on the cards that a turn takes from the waste, or "" if it takes none.
 * @param {string[]} dug The deepest first.
 * @param {boolean} willBeBuried Whether a draw would put a card on them.
 */
function describeDigging(dug, willBeBuried) {
  const [card, other] = dug.map(cardName);
  if (!card) return "";
  if (!other && willBeBuried) return t("It does not bury the {card}.", { card });
  if (!other) return t("It takes the {card} from the waste.", { card });
  if (dug.length === 2)
    return t("It digs the {card} and the {other} out of the waste.", { card, other });
  return tn(
    "It digs {count} card deeper into the waste, down to the {card}.",
    "It digs {count} cards deeper into the waste, down to the {card}.",
    dug.length,
    { card },
  );
}

/**
 * Return a sentence on the cards that a turn sends home, or "" if all are named already.
 * @param {Position} after
 * @param {Position} before
 * @param {string[]} alreadyNamed
 */
function describeCorners(after, before, alreadyNamed) {
  const sent = after.foundations
    .flatMap((id) => after.cards[id].slice(before.cards[id].length))
    .filter((card) => !alreadyNamed.includes(card));
  if (!sent.length) return "";
  return tn(
    "It sends the {card} home.",
    "It sends {count} more cards home, from the {card} up.",
    sent.length,
    { card: cardName(firstDue(after, sent)) },
  );
}

/**
 * Return a sentence if more cards of the stock fit on a top card after the turn, or else "".
 * @param {Position} after
 * @param {Position} before
 */
function describePlaces(after, before) {
  if (placesReady(after) <= placesReady(before)) return "";
  return t("It has a place ready for more of the cards to come.");
}

/**
 * Return a sentence on how a turn rearranges the cross, or "" if the piles are as they were.
 * @param {Position} after
 * @param {Position} before
 */
function describeArrangement(after, before) {
  const oldTops = topCards(before);
  const uncovered = topCards(after).filter((card) => !oldTops.includes(card));
  if (uncovered.length)
    return t("It has the {card} on top.", { card: cardName(firstDue(after, uncovered)) });
  if (arrangementKey(after) === arrangementKey(before)) return "";
  return t("It shares the cards between the piles in another way.");
}

/**
 * Return the cards of each pile of the cross.
 * @param {Position} position
 */
const pilesIn = ({ piles, cards }) => piles.map((id) => cards[id]);

/**
 * Return the top card of each pile that has one.
 * @param {Position} position
 */
const topCards = (position) => pilesIn(position).flatMap((pile) => pile.slice(-1));

/**
 * Return a text that is equal for two crosses with the same piles in any order.
 * @param {Position} position
 */
const arrangementKey = (position) => pilesIn(position).map(String).sort().join(" ");

/**
 * Count the cards of the stock that would fit on a top card of the cross.
 * @param {Position} position
 */
function placesReady(position) {
  const { stock, game } = position;
  const tops = topCards(position);
  return stock.filter((card) => tops.some((top) => takes([top], card, game))).length;
}

/**
 * Return the card that the corners want soonest.
 * @param {Position} position
 * @param {string[]} cards
 */
function firstDue(position, cards) {
  /** @param {string} card */
  const height = (card) => (rankOf(card) - position.family.base(position) + KING) % KING;
  return cards.toSorted((a, b) => height(a) - height(b) || byRankAndSuit(a, b))[0];
}
