/** How a game ends, judged from the cards on view alone. */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { DECK, rankOf } from "../cards.js";
import { goesHome, isPile } from "../moves.js";

/** Far more arrangements than real games reach. Past it, nothing is claimed. */
const MOST_ARRANGEMENTS = 2000;

/**
 * Whether the game is lost for all to see: no move is left, or only moves that go nowhere. Those
 * rearrange the piles, and every arrangement that they can reach is tried.
 * @param {Position} position
 */
export function isOver(position) {
  if (position.canDraw || position.isWon || position.legalMoves().some(goesSomewhere)) return false;
  const waiting = [withoutIdleSuits(position)];
  const seen = new Set(waiting.map(arrangementOf));
  for (const current of waiting) {
    const moves = current.legalMoves();
    if (seen.size > MOST_ARRANGEMENTS || moves.some(goesSomewhere)) return false;
    for (const after of moves.map((move) => current.after(move))) {
      const arrangement = arrangementOf(after);
      if (!seen.has(arrangement)) waiting.push(after);
      seen.add(arrangement);
    }
  }
  return true;
}

/** The moves that win if sending home whatever fits is all that is left, or else none. @param {Position} position */
export function finish(position) {
  if (position.stock.length) return [];
  const moves = [];
  let end = position;
  for (let move = firstHome(end); move; move = firstHome(end)) {
    moves.push(move);
    end = end.after(move);
  }
  return end.isWon ? moves : [];
}

/** @param {Position} position */
const firstHome = (position) => position.legalMoves().find(goesHome);

/** @param {Move} move */
const goesSomewhere = (move) => goesHome(move) || !isPile(move.source);

/** Make alike all cards of a rank that cannot go home, since swapping them changes nothing. @param {Position} position */
function withoutIdleSuits(position) {
  const idle = DECK.filter((card) => !position.foundationFor(card));
  /** @param {string} card */
  const alike = (card) =>
    idle.includes(card) ? idle.find((other) => rankOf(other) === rankOf(card)) : card;
  const piles = position.piles.map((id) => [id, position.cards[id].map(alike)]);
  return position.with(Object.fromEntries(piles));
}

/** @param {Position} position */
const arrangementOf = ({ piles, cards }) =>
  piles
    .map((id) => cards[id].join(""))
    .sort()
    .join();
