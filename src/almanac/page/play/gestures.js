/** Advice as a hand would carry it out: by moves, runs, digs and shuffles, told by their cards. */

/** @import {Position} from "../rules/position.js" */
/** @import {Step} from "../types.js" */

import { t } from "../lib/language.js";
import { cardName, moveCount } from "../lib/words.js";
import { isFoundation } from "../rules/moves.js";
import { FAMILIES } from "./families.js";

/**
 * So many cards to a place. One that stands for several moves has the first of them too.
 * @typedef {{source: string, target: string, count: number, firstMove?: Arrow}} Arrow
 */

/**
 * @typedef {object} Gesture
 * @property {Step[]} steps None, for a draw whose card has yet to be entered.
 * @property {Arrow} arrow What the table points at.
 * @property {string} words What to do. It names no card that is not on view, and no pile of the cross.
 */

/** A shuffle so short is as well told move by move. */
const SHORT_SHUFFLE = 2;

/** @param {Step} step */
const isWithinCross = ({ source, target }) => /^\d+$/.test(source) && /^\d+$/.test(target);

/**
 * A line in as few gestures as tell it plainly. A long shuffle is one, with the move that it is for.
 * @param {Position} start
 * @param {Step[]} steps
 */
export function gesturesIn(start, steps) {
  /** @type {Gesture[]} */
  const gestures = [];
  for (let at = 0; at < steps.length; at += gestures[gestures.length - 1].steps.length) {
    const [before, rest] = [steps[at - 1]?.after ?? start, steps.slice(at)];
    const length = [...rest.map(isWithinCross), false].indexOf(false);
    const isRun = length > 1 && runOf(before, rest.slice(0, length));
    const withGoal = length + (rest[length]?.target ? 1 : 0);
    const taken = isRun ? length : length > SHORT_SHUFFLE ? withGoal : 1;
    gestures.push(gestureOf(before, rest.slice(0, taken)));
  }
  return gestures;
}

/** Each move by itself, as real cards need. @param {Position} start @param {Step[]} steps */
export const singly = (start, steps) =>
  steps.map((step, at) => gestureOf(steps[at - 1]?.after ?? start, [step]));

/** These moves as one gesture. @param {Position} before @param {Step[]} steps @returns {Gesture} */
export function gestureOf(before, steps) {
  const last = steps.at(-1);
  if (!last?.target) {
    return { steps, arrow: { source: "stock", target: "", count: 1 }, words: drawWords(before) };
  }
  if (steps.length === 1) return { steps, arrow: last, words: moveWords(before, last) };
  const run = runOf(before, steps);
  if (run) return { steps, arrow: { ...run, firstMove: steps[0] }, words: moveWords(before, run) };
  const [[card], pile] = [last.cards, before.cards[last.source]];
  if (!(isFoundation(last.target) && pile.slice(0, -1).includes(card)))
    return { steps, arrow: steps[0], words: shuffleWords(before, steps, last) };
  const arrow = { ...last, count: pile.length - pile.indexOf(card), firstMove: steps[0] };
  return {
    steps,
    arrow,
    words: t("Dig out the {card}, and send it home.", { card: cardName(card) }),
  };
}

/** The one move of several cards that the steps amount to, if there is one. @param {Position} before @param {Step[]} steps */
function runOf(before, steps) {
  const [old, now] = [before.cards, steps[steps.length - 1].after.cards];
  const changed = Object.keys(old).filter((id) => String(old[id]) !== String(now[id]));
  const growth = (/** @type {string} */ id) => now[id].length - old[id].length;
  const [source, target] = changed.sort((a, b) => growth(a) - growth(b));
  if (changed.length !== 2 || !steps.every(isWithinCross)) return null;
  const count = old[source].length - now[source].length;
  const isRun = String([...old[target], ...old[source].slice(-count)]) === String(now[target]);
  return isRun && count > 0 ? { source, target, count } : null;
}

/** @param {Position} before */
const drawWords = ({ table, game }) =>
  table.status.draw === "redeal" ? t("Redeal.") : FAMILIES[game.family].drawWords();

/** @param {Position} before @param {Arrow} move */
const moveWords = (before, move) => FAMILIES[before.game.family].moveWords(before, move);

/** @param {Position} before @param {Step[]} steps @param {Step} last */
function shuffleWords(before, steps, last) {
  const [card, moves] = [cardName(last.cards[0]), moveCount(steps.length)];
  if (isFoundation(last.target))
    return t("Shuffle the cross, and send the {card} home: {moves}.", { card, moves });
  if (last.source === "w")
    return t("Shuffle the cross to make a place for the {card}: {moves}.", { card, moves });
  return spacesIn(last.after) > spacesIn(before)
    ? t("Shuffle the cross to make a space: {moves}.", { moves })
    : t("Shuffle the cross, ready for the next card: {moves}.", { moves });
}

/** @param {Position} position */
const spacesIn = ({ cards }) => [..."12345"].filter((id) => !cards[id].length).length;

/** What a run's move gains. @param {Position} before @param {Gesture["arrow"]} run */
export function gainOfRun({ cards }, { source, target, count }) {
  const uncovered = cards[source].at(-count - 1);
  if (uncovered) return t("That uncovers the {card}.", { card: cardName(uncovered) });
  return cards[target].length ? t("That opens a space.") : "";
}
