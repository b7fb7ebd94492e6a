/** Advice as a hand would carry it out: moves, runs, digs and rearrangements, with their words. */

/** @import {Position} from "../rules/position.js" */
/** @import {Step} from "../types.js" */

import { t } from "../lib/language.js";
import { cardName, moveCount } from "../lib/words.js";
import { isFoundation, isPile } from "../rules/moves.js";
import { FAMILIES } from "./families.js";

/**
 * A move as the table points it out. If it stands for several moves, `firstMove` is the first.
 * @typedef {{source: string, target: string, count: number, firstMove?: Arrow}} Arrow
 */

/**
 * @typedef {object} Gesture
 * @property {Step[]} steps None, for a draw whose card has yet to be entered.
 * @property {Arrow} arrow What the table points at.
 * @property {string} words What to do. It names no card that is not on view, and no pile of
 *   the cross.
 */

/** A rearrangement of so few moves is told move by move. */
const MOST_TOLD_SINGLY = 2;

/**
 * Return whether the step goes from one pile to another.
 * @param {Step} step
 */
const isWithinCross = ({ source, target }) => isPile(source) && isPile(target);

/**
 * Group a line's steps into gestures, and return those. A run's moves are one gesture, and so is a
 * long rearrangement together with the move that it is for.
 * @param {Position} start
 * @param {Step[]} steps
 */
export function gesturesIn(start, steps) {
  /** @type {Gesture[]} */
  const gestures = [];
  let at = 0;
  while (at < steps.length) {
    const before = steps[at - 1]?.after ?? start;
    const count = stepsInFirstGesture(before, steps.slice(at));
    gestures.push(gestureOf(before, steps.slice(at, at + count)));
    at += count;
  }
  return gestures;
}

/**
 * Return how many of a line's steps its first gesture has.
 * @param {Position} before
 * @param {Step[]} steps
 */
function stepsInFirstGesture(before, steps) {
  const withinCross = [...steps.map(isWithinCross), false].indexOf(false);
  if (withinCross > 1 && runOf(before, steps.slice(0, withinCross))) return withinCross;
  if (withinCross <= MOST_TOLD_SINGLY) return 1;
  const hasGoal = Boolean(steps[withinCross]?.target);
  return hasGoal ? withinCross + 1 : withinCross;
}

/**
 * Return a gesture for each step by itself, as real cards need.
 * @param {Position} start
 * @param {Step[]} steps
 */
export const singly = (start, steps) =>
  steps.map((step, at) => gestureOf(steps[at - 1]?.after ?? start, [step]));

/**
 * Return these steps as one gesture, with its arrow and its words. No steps mean a draw.
 * @param {Position} before
 * @param {Step[]} steps
 * @returns {Gesture}
 */
export function gestureOf(before, steps) {
  const last = steps.at(-1);
  if (!last?.target) {
    return { steps, arrow: { source: "stock", target: "", count: 1 }, words: drawWords(before) };
  }
  if (steps.length === 1) return { steps, arrow: last, words: moveWords(before, last) };
  const run = runOf(before, steps);
  if (run) return { steps, arrow: { ...run, firstMove: steps[0] }, words: moveWords(before, run) };
  const [card] = last.cards;
  const pile = before.cards[last.source];
  if (!(isFoundation(last.target) && pile.slice(0, -1).includes(card)))
    return { steps, arrow: steps[0], words: rearrangingWords(before, steps, last) };
  const arrow = { ...last, count: pile.length - pile.indexOf(card), firstMove: steps[0] };
  return {
    steps,
    arrow,
    words: t("Dig out the {card}, and send it home.", { card: cardName(card) }),
  };
}

/**
 * Return the one move of several cards that the steps amount to, or null if there is none.
 * @param {Position} before
 * @param {Step[]} steps
 */
function runOf(before, steps) {
  const old = before.cards;
  const now = steps[steps.length - 1].after.cards;
  const changed = Object.keys(old).filter((id) => String(old[id]) !== String(now[id]));
  const growth = (/** @type {string} */ id) => now[id].length - old[id].length;
  const [source, target] = changed.sort((a, b) => growth(a) - growth(b));
  if (changed.length !== 2 || !steps.every(isWithinCross)) return null;
  const count = old[source].length - now[source].length;
  const isRun = String([...old[target], ...old[source].slice(-count)]) === String(now[target]);
  return isRun && count > 0 ? { source, target, count } : null;
}

/**
 * Return the sentence that tells the player to draw, or to redeal.
 * @param {Position} before
 */
const drawWords = ({ table, game }) =>
  table.status.draw === "redeal" ? t("Redeal.") : FAMILIES[game.family].drawWords();

/**
 * Return the sentence that tells the player to make one move, which may be of a run.
 * @param {Position} before
 * @param {Arrow} move
 */
const moveWords = (before, move) => FAMILIES[before.game.family].moveWords(before, move);

/**
 * Return the sentence that tells the player to rearrange the cross, and what for.
 * @param {Position} before
 * @param {Step[]} steps
 * @param {Step} last
 */
function rearrangingWords(before, steps, last) {
  const card = cardName(last.cards[0]);
  const moves = moveCount(steps.length);
  if (isFoundation(last.target))
    return t("Shuffle the cross, and send the {card} home: {moves}.", { card, moves });
  if (last.source === "w")
    return t("Shuffle the cross to make a place for the {card}: {moves}.", { card, moves });
  return spacesIn(last.after) > spacesIn(before)
    ? t("Shuffle the cross to make a space: {moves}.", { moves })
    : t("Shuffle the cross, ready for the next card: {moves}.", { moves });
}

/**
 * Return how many piles are empty.
 * @param {Position} position
 */
const spacesIn = ({ cards, piles }) => piles.filter((id) => !cards[id].length).length;

/**
 * Return a sentence on the card that a run's move uncovers or the space that it opens, or "".
 * @param {Position} before
 * @param {Gesture["arrow"]} run
 */
export function gainOfRun({ cards }, { source, target, count }) {
  const uncovered = cards[source].at(-count - 1);
  if (uncovered) return t("That uncovers the {card}.", { card: cardName(uncovered) });
  return cards[target].length ? t("That opens a space.") : "";
}
