/** How a game ends, judged from the cards on view alone. */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { DECK, rankOf } from "../cards.js";
import { goesHome, isPile } from "../moves.js";

/** Far more arrangements than real games reach. Past it, nothing is claimed. */
const MOST_ARRANGEMENTS = 2000;

/**
 * Return whether the cards on view prove that the game is lost: no draw is left, and no rearranging
 * of the piles lets a card go home or leave the waste.
 * @param {Position} position
 */
export function isOver(position) {
  if (position.canDraw || position.isWon || position.legalMoves().some(makesProgress)) return false;
  const waiting = [withoutIdleSuits(position)];
  const seen = new Set(waiting.map(arrangementOf));
  for (const current of waiting) {
    const moves = current.legalMoves();
    if (seen.size > MOST_ARRANGEMENTS || moves.some(makesProgress)) return false;
    for (const after of moves.map((move) => current.after(move))) {
      const arrangement = arrangementOf(after);
      if (!seen.has(arrangement)) waiting.push(after);
      seen.add(arrangement);
    }
  }
  return true;
}

/**
 * Return the moves that win if sending cards home is all that is left to do, or else none.
 * @param {Position} position
 */
export function finish(position) {
  if (position.stock.length) return [];
  const moves = [];
  let end = position;
  for (let move = firstMoveHome(end); move; move = firstMoveHome(end)) {
    moves.push(move);
    end = end.after(move);
  }
  return end.isWon ? moves : [];
}

/**
 * Return the first legal move that sends a card home, if there is one.
 * @param {Position} position
 */
const firstMoveHome = (position) => position.legalMoves().find(goesHome);

/**
 * Return whether the move does more than shift cards from pile to pile.
 * @param {Move} move
 */
const makesProgress = (move) => goesHome(move) || !isPile(move.source);

/**
 * Return the position with the piles' cards that cannot go home made alike within each rank.
 * Swapping such cards changes nothing, so fewer arrangements need be tried.
 * @param {Position} position
 */
function withoutIdleSuits(position) {
  const idle = DECK.filter((card) => !position.foundationFor(card));
  /** @param {string} card */
  const alike = (card) =>
    idle.includes(card) ? idle.find((other) => rankOf(other) === rankOf(card)) : card;
  const piles = position.piles.map((id) => [id, position.cards[id].map(alike)]);
  return position.with(Object.fromEntries(piles));
}

/**
 * Return a key that is the same for positions whose piles differ only in where they lie.
 * @param {Position} position
 */
const arrangementOf = ({ piles, cards }) =>
  piles
    .map((id) => cards[id].join(""))
    .sort()
    .join();
