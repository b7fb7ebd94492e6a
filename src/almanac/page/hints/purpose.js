/**
 * What a turn is for, against drawing at once. This is the twin of `purpose` in
 * `coach/hints/reasons.py`, with those sentences of `coach/leaves.py` that such a comparison can reach.
 */

/** @import {Position} from "../rules/position.js" */

import { t, tn } from "../lib/language.js";
import { cardName, paragraph, rankName } from "../lib/words.js";
import { byRankAndSuit, KING, letterOf, rankOf } from "../rules/cards.js";
import { takes } from "../rules/families/cross.js";
import { WASTE } from "../rules/moves.js";
import { spacesIn, untilDraw } from "./reasons.js";

const MOST_SENTENCES = 2;

/** Sentences on the legal moves up to the first draw. Empty if there are none. @param {Position} before @param {string[]} moves */
export function purposeOf(before, moves) {
  const after = untilDraw(moves).reduce((position, move) => position.after(move), before);
  if (after.isWon) return t("It wins the game.");
  if (before.family.onlyGoesHome) return inTheRows(after, before);
  return paragraph(...inTheCross(after, before).filter(Boolean).slice(0, MOST_SENTENCES));
}

/** @param {Position} after @param {Position} before */
function inTheCross(after, before) {
  const spaces = spacesIn(after) - spacesIn(before);
  const dug = before.cards[WASTE].slice(after.cards[WASTE].length);
  if (after.home === before.home && spaces <= 0 && !dug.length) return arrangement(after, before);
  return [spaces > 0 && keeping(spaces, before), digging(dug), sendingHome(after, before, dug)];
}

/** @param {number} spaces @param {Position} before */
const keeping = (spaces, before) =>
  spacesIn(before)
    ? tn("It keeps another space.", "It keeps {count} more spaces.", spaces)
    : tn("It keeps a space.", "It keeps {count} spaces.", spaces);

/** @param {string[]} dug The cards taken from the waste, the lowest-lying first. */
function digging(dug) {
  const [card, other] = dug.map(cardName);
  if (!card) return "";
  if (!other) return t("It does not bury the {card}.", { card });
  if (dug.length === 2)
    return t("It digs the {card} and the {other} out of the waste.", { card, other });
  return tn(
    "It digs {count} card deeper into the waste, down to the {card}.",
    "It digs {count} cards deeper into the waste, down to the {card}.",
    dug.length,
    { card },
  );
}

/** @param {Position} after @param {Position} before @param {string[]} named Cards that have been mentioned. */
function sendingHome(after, before, named) {
  const sent = after.foundations
    .flatMap((id) => after.cards[id].slice(before.cards[id].length))
    .filter((card) => !named.includes(card));
  if (!sent.length) return "";
  return tn(
    "It sends the {card} home.",
    "It sends {count} more cards home, from the {card} up.",
    sent.length,
    { card: cardName(firstDue(after, sent)) },
  );
}

/** @param {Position} after @param {Position} before */
function arrangement(after, before) {
  const tops = topsIn(before);
  const uncovered = topsIn(after).filter((card) => !tops.includes(card));
  return [
    placesReady(after) > placesReady(before) &&
      t("It has a place ready for more of the cards to come."),
    uncovered.length
      ? t("It has the {card} on top.", { card: cardName(firstDue(after, uncovered)) })
      : layoutOf(after) !== layoutOf(before) &&
        t("It shares the cards between the piles in another way."),
  ];
}

/** @param {Position} position */
const pilesIn = ({ piles, cards }) => piles.map((id) => cards[id]);

/** @param {Position} position */
const topsIn = (position) => pilesIn(position).flatMap((pile) => pile.slice(-1));

/** The same for the same piles in any order. @param {Position} position */
const layoutOf = (position) => pilesIn(position).map(String).sort().join(" ");

/** How many cards of the stock could go on another card. @param {Position} position */
const placesReady = (position) =>
  position.stock.filter((card) => topsIn(position).some((top) => takes([top], card))).length;

/** The card that the foundations want soonest. @param {Position} position @param {string[]} cards */
function firstDue(position, cards) {
  /** @param {string} card */
  const height = (card) => (rankOf(card) - position.family.base(position) + KING) % KING;
  return cards.toSorted((a, b) => height(a) - height(b) || byRankAndSuit(a, b))[0];
}

/** @param {Position} after @param {Position} before */
function inTheRows(after, before) {
  const played = before.piles
    .flatMap((pile) =>
      before.cards[pile]
        .slice(after.cards[pile].length)
        .map((card) => ({ card, pile, lowest: Math.min(KING, ...after.cards[pile].map(rankOf)) })),
    )
    .sort((a, b) => byRankAndSuit(a.card, b.card));
  if (!played.length) return "";
  const [urgent] = played.toSorted((a, b) => a.lowest - b.lowest);
  if (urgent.lowest < rankOf(urgent.card))
    return t("It plays the {card} in pile {pile}, which lies above {rank:a}.", {
      card: cardName(urgent.card),
      pile: urgent.pile,
      rank: rankName(letterOf(urgent.lowest)),
    });
  const parts = { card: cardName(played[0].card), pile: played[0].pile };
  if (before.stock.length)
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
