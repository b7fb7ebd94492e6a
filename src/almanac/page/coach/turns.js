/** A review's turns, joined to the game's own moves, and the better way that each has. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Timeline} from "../play/timeline.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {Judgement, Step, Turn, Why} from "../types.js" */

import { tn } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { gestureOf, gesturesIn } from "../play/gestures.js";
import { isFoundation } from "../rules/moves.js";
import { replay } from "../rules/play/steps.js";

/**
 * @typedef {object} Facts
 * @property {number} number Counted from 1.
 * @property {number} left How many moves stood when the player drew, or stopped.
 * @property {boolean} hasDraw It ended by showing a new card.
 * @property {boolean} hasOdds The next card could not be known, since at least two were unseen.
 * @property {string} [buried] The card that its draw covered, if that fitted home.
 * @typedef {Turn & Facts} ReviewedTurn
 */

/**
 * A better way to end a turn.
 * @typedef {object} Remedy
 * @property {number} from How many of the game's moves stand before it.
 * @property {string[]} line Its moves from there, with any draw.
 * @property {Step[]} steps The same, short of a draw that shows a new card.
 * @property {Gesture[]} gestures Those that a player would make.
 * @property {number} chance That of the table that it leaves.
 * @property {Why} reason
 */

/** A task has at most so many gestures before its draw, which may begin with some of the player's own. */
const MOST_GESTURES = 3;
const MOST_CHIEF_TURNS = 3;

/** @param {Turn[]} turns @param {Timeline} timeline @returns {ReviewedTurn[]} */
export const reviewed = (turns, timeline) =>
  turns.map((turn, index) => {
    const hasDraw = timeline.steps[turn.end - 1].reveals;
    const left = turn.end - Number(hasDraw);
    const position = timeline.positionAt(left);
    const top = position.cards.w?.at(-1);
    const buried = hasDraw && top && position.foundationFor(top) ? top : undefined;
    const hasOdds = position.unseen > 1;
    return { ...turn, number: index + 1, left, hasDraw, hasOdds, buried };
  });

/**
 * Returns the indices of the few turns to show unasked: a won game's best, and then the worst first.
 * The best lesson is always among them.
 * @param {Judgement} judgement
 * @param {boolean} isWon
 */
export function chiefTurns({ best_turn, key_turns, lessons }, isWon) {
  const best = isWon && best_turn !== null ? [best_turn] : [];
  const ranked = [...new Set([...best, ...key_turns, ...lessons])];
  const needed = new Set([...best, ...key_turns.slice(0, 1), ...lessons.slice(0, 1)]);
  const chosen = [...new Set([...needed, ...ranked])].slice(0, MOST_CHIEF_TURNS);
  return ranked.filter((index) => chosen.includes(index));
}

/** Returns the turn's fix, or else the best turn from where the player's parts from it. @param {Turn} turn A turn that has `better`. @param {Timeline} timeline @returns {Remedy} */
export function remedyOf(turn, timeline) {
  const { start, fix } = turn;
  const moves = fix?.moves ?? turn.better;
  const isOwn = (/** @type {string} */ move, /** @type {number} */ n) =>
    move === timeline.steps[start + n]?.move;
  const parting = moves.findIndex((move, n) => !isOwn(move, n));
  const kept = fix?.kept ?? Math.max(0, parting);
  const [from, line] = [start + kept, moves.slice(kept)];
  const before = timeline.positionAt(from);
  const draws = before.unseen > 0 && line.at(-1) === "d";
  const steps = replay(before, draws ? line.slice(0, -1) : line);
  const gestures = fix ? gesturesOfFix(before, steps, fix.gestures) : gesturesIn(before, steps);
  if (draws) gestures.push(gestureOf(steps.at(-1)?.after ?? before, []));
  return { from, line, steps, gestures, chance: fix?.chance ?? turn.best, reason: fix ?? turn };
}

/** Whether it is short enough to be told in full, and to be set as a task. @param {Remedy} remedy */
export const isShort = ({ gestures }) => gestures.length <= MOST_GESTURES + 1;

/** Returns a fix's gestures, each without the automatic moves after it. @param {Position} start @param {Step[]} steps @param {string[][]} groups */
function gesturesOfFix(start, steps, groups) {
  let done = 0;
  return groups.map(({ length }) => {
    const before = steps[done - 1]?.after ?? start;
    const all = steps.slice(done, done + length);
    done += length;
    const firstHome = all.findIndex(({ target }) => isFoundation(target));
    if (firstHome < 0) return gestureOf(before, all);
    const isOwnMove = firstHome === 0 || !all[firstHome].automatic;
    return gestureOf(before, all.slice(0, firstHome + Number(isOwnMove)));
  });
}

/** Returns how many moves stand when a turn is tried again: a few before the change, so that there is something to find. @param {Turn} turn @param {Remedy} remedy @param {Timeline} timeline */
export function retryStart({ start }, { from, gestures }, timeline) {
  const own = gesturesIn(timeline.positionAt(start), timeline.steps.slice(start, from));
  const chosen = own.filter(({ steps }) => !steps[0].automatic);
  const spare = MOST_GESTURES - Math.max(1, gestures.length - 1);
  const first = chosen[Math.max(0, chosen.length - spare)];
  return first ? timeline.steps.indexOf(first.steps[0]) : from;
}

/** Returns a short remedy in full, and of a long one its first gesture and its length. @param {Remedy} remedy */
export function remedyWords(remedy) {
  const words = remedy.gestures.map((gesture) => gesture.words);
  if (isShort(remedy)) return paragraph(...words);
  const { length } = remedy.line;
  return paragraph(
    words[0],
    tn("In all it takes {count} move.", "In all it takes {count} moves.", length),
  );
}
