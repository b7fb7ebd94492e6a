/** Which of the rules' options a gesture means. */

/** @import {Option} from "../rules/play/options.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {Grip, Setting, Table} from "../types.js" */
/** @import {Arrow} from "./gestures.js" */

import { pause } from "../lib/patience.js";
import { HOME, isFoundation, isPile } from "../rules/moves.js";
import { manoeuvreOptions, singleOptions } from "../rules/play/options.js";
import { digOptions } from "./digging.js";

const LONGEST_SEARCH_MS = 4;

/** Whether a hand may lift several cards of a pile. @param {Setting} setting @param {boolean} wholeRuns The player's setting. */
const liftsRuns = ({ runs, manoeuvres }, wholeRuns) => runs || (manoeuvres && wholeRuns);

/**
 * How many cards may be lifted from a place at once.
 * @param {Setting} setting @param {Table} table @param {string} source @param {boolean} wholeRuns
 */
export const mostHeld = (setting, table, source, wholeRuns) =>
  liftsRuns(setting, wholeRuns) && isPile(source)
    ? Math.max(1, table.piles[source].cards.length)
    : 1;

/**
 * All that might be done with the cards in hand or with fewer of them, best first.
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

/** The moves that a tap means, if any. @param {Position} position @param {Grip} grip */
export const tapped = (position, grip) =>
  firstPossible(
    isFoundation(grip.source)
      ? pulled(position, grip.source)
      : choicesFor(position, grip).filter(({ tap, count }) => tap && count === grip.count),
  );

/**
 * The moves to the first of these places that takes the cards, or else to the very first, if it
 * takes some of them.
 * @param {Position} position
 * @param {Grip} grip
 * @param {string[]} targets
 */
export function dropped(position, grip, targets) {
  const choices = choicesFor(position, grip);
  const fitting = targets.flatMap((id) =>
    choices.filter(({ target }) => named(position, target) === named(position, id)),
  );
  return firstPossible([
    ...fitting.filter(({ count }) => count === grip.count),
    ...fitting.filter(({ count, target }) => count < grip.count && target === targets[0]),
  ]);
}

/**
 * Those of the choices that can be carried out, one by one. In a tangled cross it stops for breath
 * between searches, so that the cards keep up with the finger. The rules remember what it finds.
 * @param {Position} position
 * @param {Grip} grip
 * @param {(choice: Option) => void} take
 * @param {() => boolean} isWanted
 */
export async function eachPossible(position, grip, take, isWanted) {
  let breathAt = performance.now() + LONGEST_SEARCH_MS;
  for (const choice of choicesFor(position, grip)) {
    if (performance.now() > breathAt) {
      await pause(0);
      if (!isWanted()) return;
      breathAt = performance.now() + LONGEST_SEARCH_MS;
    }
    if (choice.moves()) take(choice);
  }
}

/** No later one is searched for. @param {Option[]} options */
function firstPossible(options) {
  for (const option of options) {
    const moves = option.moves();
    if (moves) return moves;
  }
  return null;
}

/** A place as a move names it. @param {Position} position @param {string} place */
export const named = ({ family }, place) =>
  family.findsOwnFoundation && isFoundation(place) ? HOME : place;

/**
 * The options that bring a card to this foundation, and then to any that wants the same.
 * @param {Position} position
 * @param {string} foundation
 */
function pulled(position, foundation) {
  const { piles } = position.table;
  const { wants } = piles[foundation];
  const fitting = singleOptions(position).filter((o) => o.tap && piles[o.target]?.wants === wants);
  return wants ? [...fitting.filter(({ target }) => target === foundation), ...fitting] : [];
}

/** The piles whose top cards can go home. @param {Position} position */
export const playable = (position) =>
  position.legalMoves().flatMap(({ source, target }) => (target === HOME ? source : []));

/**
 * The arrow itself, or its first move if the player has chosen to move cards only one at a time.
 * @param {Arrow} arrow @param {Setting} setting @param {boolean} wholeRuns
 */
export const arrowToDraw = (arrow, setting, wholeRuns) =>
  liftsRuns(setting, wholeRuns) ? arrow : (arrow.firstMove ?? arrow);
