/** A review's turns, joined to the game's own moves, and the remedy for each faulty turn. */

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
 * What the page works out about a turn from the game's moves.
 * @typedef {object} TurnFacts
 * @property {number} number Counted from 1.
 * @property {number} beforeDraw How many moves stood when the player drew, or stopped.
 * @property {boolean} hasDraw It ended by showing a new card.
 * @property {boolean} hasOdds The next card could not be known, since at least two were unseen.
 * @property {number} [lostAt] With every card seen, how many moves stood before the one that lost.
 * @property {string} [buried] The card that its draw covered, if that could have gone home.
 */

/** @typedef {Turn & TurnFacts} ReviewedTurn */

/**
 * A better way to end a turn.
 * @typedef {object} Remedy
 * @property {number} from How many of the game's moves stand before it.
 * @property {string[]} line Its moves from there, with any draw.
 * @property {Step[]} steps The same, short of a draw that shows a new card.
 * @property {Gesture[]} gestures Those that a player would make.
 * @property {number} chance The chance of the turn's aim from the table that it leaves.
 * @property {Why} reason
 */

/**
 * A turn that is tried again takes at most so many gestures before its draw. The first of them may
 * repeat the player's own.
 */
const MOST_GESTURES = 3;
const MOST_FEATURED_TURNS = 3;

/**
 * Return the engine's judged turns, each with the facts that the game's own moves give.
 * @param {Turn[]} turns
 * @param {Timeline} timeline
 * @returns {ReviewedTurn[]}
 */
export const annotateTurns = (turns, timeline) =>
  turns.map((turn, index) => {
    const hasDraw = timeline.steps[turn.end - 1].reveals;
    const beforeDraw = hasDraw ? turn.end - 1 : turn.end;
    const position = timeline.positionAt(beforeDraw);
    const wasteTop = position.cards.w?.at(-1);
    const buried = hasDraw && wasteTop && position.foundationFor(wasteTop) ? wasteTop : undefined;
    const hasOdds = position.unseen > 1;
    const isThrown = !position.unseen && turn.cost > 0;
    const lostAt = isThrown ? turn.start + movesInCommon(turn.better, turn, timeline) : undefined;
    return { ...turn, number: index + 1, beforeDraw, hasDraw, hasOdds, lostAt, buried };
  });

/**
 * Return how many of these moves, from a turn's start, the player made too. If all, return 0.
 * @param {string[]} moves
 * @param {Turn} turn
 * @param {Timeline} timeline
 */
function movesInCommon(moves, { start }, { steps }) {
  const divergence = moves.findIndex((move, index) => move !== steps[start + index]?.move);
  return Math.max(0, divergence);
}

/**
 * Return whether a turn's `played` is a figure. With no odds, it is one only if it was proven.
 * @param {ReviewedTurn} turn
 */
export const isPlayedKnown = ({ hasOdds, is_exact }) => hasOdds || is_exact;

/**
 * Return the indices of the few turns that a review shows first: a won game's best, and then the
 * worst first. The best lesson is always among them.
 * @param {Judgement} judgement
 * @param {boolean} isWon
 */
export function featuredTurns({ best_turn, key_turns, lessons }, isWon) {
  const best = isWon && best_turn !== null ? [best_turn] : [];
  const ranked = [...new Set([...best, ...key_turns, ...lessons])];
  const required = [...best, ...key_turns.slice(0, 1), ...lessons.slice(0, 1)];
  const chosen = [...new Set([...required, ...ranked])].slice(0, MOST_FEATURED_TURNS);
  return ranked.filter((index) => chosen.includes(index));
}

/**
 * Return the better way to play a turn: its fix if it has one, or else the best turn from where the
 * player's diverges from it.
 * @param {Turn} turn A turn that has `better`.
 * @param {Timeline} timeline
 * @returns {Remedy}
 */
export function remedyOf(turn, timeline) {
  const { start, fix } = turn;
  const moves = fix?.moves ?? turn.better;
  const shared = fix?.kept ?? movesInCommon(moves, turn, timeline);
  const from = start + shared;
  const line = moves.slice(shared);
  const before = timeline.positionAt(from);
  const showsNewCard = before.unseen > 0 && line.at(-1) === "d";
  const steps = replay(before, showsNewCard ? line.slice(0, -1) : line);
  const gestures = fix ? gesturesOfFix(before, steps, fix.gestures) : gesturesIn(before, steps);
  if (showsNewCard) gestures.push(gestureOf(steps.at(-1)?.after ?? before, []));
  return { from, line, steps, gestures, chance: fix?.chance ?? turn.best, reason: fix ?? turn };
}

/**
 * Return whether a remedy is short enough to be told in full, and for the player to try to find it.
 * @param {Remedy} remedy
 */
export const isShort = ({ gestures }) => gestures.length <= MOST_GESTURES + 1;

/**
 * Return a fix's gestures, each without the automatic moves after it.
 * @param {Position} start
 * @param {Step[]} steps
 * @param {string[][]} groups The moves of each gesture, as the engine grouped them.
 */
function gesturesOfFix(start, steps, groups) {
  let done = 0;
  return groups.map(({ length }) => {
    const before = steps[done - 1]?.after ?? start;
    const group = steps.slice(done, done + length);
    done += length;
    const firstHome = group.findIndex(({ target }) => isFoundation(target));
    if (firstHome < 0) return gestureOf(before, group);
    const isPlayersMove = firstHome === 0 || !group[firstHome].automatic;
    return gestureOf(before, group.slice(0, isPlayersMove ? firstHome + 1 : firstHome));
  });
}

/**
 * Return how many moves stand when a turn is tried again. That is a few gestures before the remedy
 * begins, so that there is something to find.
 * @param {Turn} turn
 * @param {Remedy} remedy
 * @param {Timeline} timeline
 */
export function retryStart({ start }, { from, gestures }, timeline) {
  const played = gesturesIn(timeline.positionAt(start), timeline.steps.slice(start, from));
  const chosen = played.filter(({ steps }) => !steps[0].automatic);
  const spare = MOST_GESTURES - Math.max(1, gestures.length - 1);
  const first = chosen[Math.max(0, chosen.length - spare)];
  return first ? timeline.steps.indexOf(first.steps[0]) : from;
}

/**
 * Return a remedy in words: a short one in full, and of a long one its first gesture and its
 * length.
 * @param {Remedy} remedy
 */
export function describeRemedy(remedy) {
  const words = remedy.gestures.map((gesture) => gesture.words);
  if (isShort(remedy)) return paragraph(...words);
  const { length } = remedy.line;
  return paragraph(
    words[0],
    tn("In all it takes {count} move.", "In all it takes {count} moves.", length),
  );
}
