/**
 * The aces family's words for hints. This is the twin of `coach/families/aces/reasons.py`, and of
 * those sentences of `comparison.py` beside it that can tell a turn from drawing at once.
 */

/** @import {Position} from "../../rules/position.js" */

import { t, tn } from "../../lib/language.js";
import { cardName, rankName } from "../../lib/words.js";
import { byRankAndSuit, KING, letterOf, rankOf } from "../../rules/cards.js";
import { goesHome } from "../../rules/moves.js";
import { CardMove, uncoveringReason } from "./card-move.js";

export const acesWords = { moveReason, drawReason, gains };

/**
 * Return a sentence on what the move does at once.
 * @param {CardMove} step
 */
function moveReason({ card, uncovered }) {
  return uncovered ? uncoveringReason(card, uncovered) : t("That clears a pile.");
}

/**
 * Return a sentence on the first card that could go home, and that drawing holds back.
 * @param {Position} position
 */
function drawReason(position) {
  const [move] = position.legalMoves().filter(goesHome);
  const { after, card, isAmbiguous } = new CardMove(position, move);
  const unplayed = [...after.stock, ...after.piles.flatMap((id) => after.cards[id])];
  const isNeededByRival = unplayed.some(
    (each) => rankOf(each) === rankOf(card) && !after.foundationFor(each),
  );
  const parts = { card: cardName(card), pile: move.source, rank: rankName(card[0]) };
  if (isNeededByRival && isAmbiguous)
    return t(
      "That holds back the {card} in pile {pile} to leave its foundation to another {rank}.",
      parts,
    );
  if (isNeededByRival)
    return t("That holds back the {card} to leave its foundation to another {rank}.", parts);
  if (isAmbiguous) return t("That holds back the {card} in pile {pile} for later.", parts);
  return t("That holds back the {card} for later.", parts);
}

/**
 * Return one sentence on the cards that a turn sends home, or none if it sends none.
 * @param {Position} after
 * @param {Position} before
 */
function gains(after, before) {
  const played = playedCards(after, before);
  return played.length ? [describePlaying(played, before)] : [];
}

/**
 * Return the cards that a turn sends home, lowest first, each with its pile and the lowest rank
 * that is left there.
 * @param {Position} after
 * @param {Position} before
 */
function playedCards(after, before) {
  const played = before.piles.flatMap((pile) => {
    const left = after.cards[pile];
    const lowest = Math.min(KING, ...left.map(rankOf));
    return before.cards[pile].slice(left.length).map((card) => ({ card, pile, lowest }));
  });
  return played.sort((a, b) => byRankAndSuit(a.card, b.card));
}

/**
 * Return a sentence on what is gained by sending these cards home.
 * @param {ReturnType<typeof playedCards>} played
 * @param {Position} before
 */
function describePlaying(played, before) {
  const [urgent] = played.toSorted((a, b) => a.lowest - b.lowest);
  if (urgent.lowest < rankOf(urgent.card))
    return t("It plays the {card} in pile {pile}, which lies above {rank:a}.", {
      card: cardName(urgent.card),
      pile: urgent.pile,
      rank: rankName(letterOf(urgent.lowest)),
    });
  const parts = { card: cardName(played[0].card), pile: played[0].pile };
  const isEachUnderNextRow = played.every(({ pile }) => Number(pile) <= before.stock.length);
  if (isEachUnderNextRow)
    return tn(
      "It does not bury the {card} in pile {pile}.",
      "It does not bury {count} cards, such as the {card} in pile {pile}.",
      played.length,
      parts,
    );
  return tn(
    "It sends home the {card} in pile {pile}.",
    "It sends home {count} more cards, such as the {card} in pile {pile}.",
    played.length,
    parts,
  );
}
