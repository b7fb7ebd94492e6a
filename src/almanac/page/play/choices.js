/** Which of the rules' options a gesture means. */

/** @import {Option} from "../rules/play/options.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {Grip, Setting, Table} from "../types.js" */
/** @import {Arrow} from "./gestures.js" */

import { pause } from "../lib/timers.js";
import { HOME, isFoundation, isPile } from "../rules/moves.js";
import { manoeuvreOptions, singleOptions } from "../rules/play/options.js";
import { digOptions } from "./digging.js";

const LONGEST_SEARCH_MS = 4;

/**
 * Return whether a hand may lift several cards of a pile.
 * @param {Setting} setting
 * @param {boolean} wholeRuns The player's setting.
 */
const liftsRuns = ({ runs, manoeuvres }, wholeRuns) => runs || (manoeuvres && wholeRuns);

/**
 * Return how many cards may be lifted from a place at once.
 * @param {Setting} setting
 * @param {Table} table
 * @param {string} source
 * @param {boolean} wholeRuns
 */
export const mostHeld = (setting, table, source, wholeRuns) =>
  liftsRuns(setting, wholeRuns) && isPile(source)
    ? Math.max(1, table.piles[source].cards.length)
    : 1;

/**
 * Return all that might be done with the cards in hand or with fewer of them, the best first.
 * @param {Position} position
 * @param {Grip} grip
 */
function choicesFor(position, grip) {
  const single = singleOptions(position).filter(
    ({ source, count }) => source === grip.source && count <= grip.count,
  );
  const isSpace = (/** @type {string} */ id) => !isFoundation(id) && !position.cards[id]?.length;
  // A space would take any part, so it takes just what was lifted.
  return [...digOptions(position, grip), ...manoeuvreOptions(position, grip), ...single]
    .filter((choice) => choice.count === grip.count || !isSpace(choice.target))
    .sort((a, b) => b.count - a.count);
}

/**
 * Return the moves that a tap on these cards means, or null if it can do nothing.
 * @param {Position} position
 * @param {Grip} grip
 */
export const movesForTap = (position, grip) =>
  firstPossible(
    isFoundation(grip.source)
      ? optionsToFoundation(position, grip.source)
      : choicesFor(position, grip).filter(({ tap, count }) => tap && count === grip.count),
  );

/**
 * Return the moves that take the cards to the first of the targets that takes them all. Failing
 * that, return those that take some of them to the very first target, or else null.
 * @param {Position} position
 * @param {Grip} grip
 * @param {string[]} targets
 */
export function movesForDrop(position, grip, targets) {
  const choices = choicesFor(position, grip);
  const fitting = targets.flatMap((id) =>
    choices.filter(({ target }) => asTarget(position, target) === asTarget(position, id)),
  );
  return firstPossible([
    ...fitting.filter(({ count }) => count === grip.count),
    ...fitting.filter(({ count, target }) => count < grip.count && target === targets[0]),
  ]);
}

/**
 * Call `take` with each choice for these cards that can be carried out, while `isWanted` holds. It
 * yields to the browser between long searches, so that the cards keep up with the finger. The
 * searches' results are cached for the tap or the drop.
 * @param {Position} position
 * @param {Grip} grip
 * @param {(choice: Option) => void} take
 * @param {() => boolean} isWanted
 */
export async function forEachPossible(position, grip, take, isWanted) {
  let pauseAt = performance.now() + LONGEST_SEARCH_MS;
  for (const choice of choicesFor(position, grip)) {
    if (performance.now() > pauseAt) {
      await pause(0);
      if (!isWanted()) return;
      pauseAt = performance.now() + LONGEST_SEARCH_MS;
    }
    if (choice.moves()) take(choice);
  }
}

/**
 * Return the moves of the first option that can be carried out, or null. No later one is searched.
 * @param {Option[]} options
 */
function firstPossible(options) {
  for (const option of options) {
    const moves = option.moves();
    if (moves) return moves;
  }
  return null;
}

/**
 * Return a place as a move's target names it: a foundation is `h` where cards find their own.
 * @param {Position} position
 * @param {string} place
 */
export const asTarget = ({ family }, place) =>
  family.findsOwnFoundation && isFoundation(place) ? HOME : place;

/**
 * Return the options that bring a card to this foundation, and then to any that wants the same.
 * @param {Position} position
 * @param {string} foundation
 */
function optionsToFoundation(position, foundation) {
  const { piles } = position.table;
  const { wants } = piles[foundation];
  const fitting = singleOptions(position).filter((o) => o.tap && piles[o.target]?.wants === wants);
  return wants ? [...fitting.filter(({ target }) => target === foundation), ...fitting] : [];
}

/**
 * Return the places whose top cards can go home.
 * @param {Position} position
 */
export const playable = (position) =>
  position.legalMoves().flatMap(({ source, target }) => (target === HOME ? source : []));

/**
 * Return the arrow itself, or its first move if the player moves cards only one at a time.
 * @param {Arrow} arrow
 * @param {Setting} setting
 * @param {boolean} wholeRuns
 */
export const arrowToDraw = (arrow, setting, wholeRuns) =>
  liftsRuns(setting, wholeRuns) ? arrow : (arrow.firstMove ?? arrow);
