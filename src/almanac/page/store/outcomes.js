/**
 * What the attempts come to. The statistics, the calendar, the history, the win card and every
 * warning are worked out here, so they cannot disagree.
 */

/** @import {Leaving} from "./journal.js" */
/** @import {Attempt, Help, Line, Win} from "./formats.js" */

import { dayAfter, today } from "../lib/days.js";
import { hasMoves, leavingOf, movesEverMade, Progress } from "./journal.js";
import { allAttempts, attemptsAt, dealsOf } from "./known.js";
import { playedHereFirst, resumableLines } from "./lines.js";
import { isProvenLost } from "./proofs.js";

/** @typedef {"open" | "stuck" | "won" | Leaving} State */

/**
 * A row of the history: one game that was played.
 * @typedef {object} Played
 * @property {Attempt} attempt
 * @property {Line} [line] There is none if only the result of the deal was kept.
 * @property {State} state
 * @property {number} playedAt
 * @property {number} order
 * @property {Win} [win]
 */

/**
 * Return whether only an attempt's result was kept, and not its moves.
 * @param {Attempt} attempt
 */
export const isSummary = ({ lines }) => lines.length === 0;

/**
 * Return whether any move was ever made in an attempt.
 * @param {Attempt} attempt
 */
export const isBegun = (attempt) =>
  isSummary(attempt) || attempt.lines.some(({ journal }) => hasMoves(journal));

/** Return whether this browser knows of no move in any game. */
export const isNewcomer = () => !allAttempts().some(isBegun);

/**
 * Return whether all the attempts together have at least so many moves, counting undone ones.
 * @param {number} count
 */
export function hasMadeMoves(count) {
  let made = 0;
  for (const { lines } of allAttempts()) {
    for (const { journal } of lines) made += movesEverMade(journal);
    if (made >= count) return true;
  }
  return false;
}

/**
 * Return whether an attempt records nothing: no move, real card, hint, restart or giving up.
 * @param {Attempt} attempt
 */
export const isBlank = (attempt) =>
  !(isBegun(attempt) || attempt.real || attempt.hinted || attempt.follows || attempt.lostAt);

/**
 * Return the days whose daily deal an attempt has won. A game with house rules, whose name has
 * a comma, wins none.
 * @param {Attempt} attempt
 */
const daysWonBy = ({ counts, wins, game, days }) =>
  counts && wins.length && !game.includes(",") ? days : [];

/**
 * Compare two events for sorting, the earlier first.
 * @param {{order: number}} a
 * @param {{order: number}} b
 */
const earliestFirst = (a, b) => a.order - b.order;

/**
 * Return whether a win had no undo, hint or restart.
 * @param {Help} help
 */
const isUnaided = ({ undid, hinted, restarted }) => !(undid || hinted || restarted);

/**
 * What one deal adds to the statistics.
 * @typedef {object} Outcome
 * @property {boolean} isPlayed
 * @property {Win | undefined} win The first unaided win, or else the first win.
 * @property {number | undefined} wonOrder The order of the first win.
 * @property {number | undefined} lostOrder The order of the first giving up, if that came before
 *   any win.
 * @property {string[]} days The days whose daily deal it was won as.
 */

/**
 * Return a deal's outcome over all its counted attempts. A deal counts once, and a win settles it.
 * A later win can be unaided only if it was made in another browser, which knew nothing of the
 * first.
 * @param {Attempt[]} attempts All those at one deal.
 * @returns {Outcome}
 */
export function outcomeOf(attempts) {
  const counted = attempts.filter((attempt) => attempt.counts);
  const wins = counted.flatMap((attempt) => attempt.wins).sort(earliestFirst);
  const wonOrder = wins.at(0)?.order;
  const lostOrder = Math.min(...counted.map((attempt) => attempt.lostOrder ?? Infinity));
  return {
    isPlayed: counted.some(isBegun),
    win: wins.find(isUnaided) ?? wins.at(0),
    wonOrder,
    lostOrder: lostOrder < (wonOrder ?? Infinity) ? lostOrder : undefined,
    days: counted.flatMap(daysWonBy),
  };
}

/**
 * Return the help that a win of this attempt would now be marked with: any undo, hint or restart,
 * in this or another attempt at its deal.
 * @param {Attempt} attempt
 * @returns {Help}
 */
export function helpTaken(attempt) {
  const others = attemptsAt(attempt).filter(({ id }) => id !== attempt.id);
  const counted = others.filter(({ counts }) => counts);
  const isOver = (/** @type {Attempt} */ other) =>
    other.lostAt !== undefined || other.wins.length > 0;
  return {
    undid: [attempt, ...counted].some(({ undid }) => undid),
    hinted: [attempt, ...others].some(({ hinted }) => hinted),
    restarted: counted.some((other) => (isSummary(other) ? isOver(other) : isBegun(other))),
  };
}

/**
 * Return whether leaving an attempt for a new deal would add a loss to the statistics.
 * @param {Attempt} attempt
 */
export function wouldCountAsLoss(attempt) {
  const { isPlayed, win, lostOrder } = outcomeOf(attemptsAt(attempt));
  return attempt.counts && isPlayed && !win && lostOrder === undefined;
}

/**
 * Return how a line was left, or if it was not, whether it is open, stuck or won.
 * @param {Line} line
 * @returns {State}
 */
export const stateOf = (line) => leavingOf(line.journal) ?? line.state;

/**
 * Return the win with which a line ended, or undefined if it is not won.
 * @param {Attempt} attempt
 * @param {Line} line
 */
export function winOf({ wins }, line) {
  if (line.state !== "won") return undefined;
  return wins.find(({ order }) => order === line.order) ?? wins.at(0);
}

/**
 * Return whether a state is open or stuck, and so neither won nor left.
 * @param {State} state
 */
export const isUnfinished = (state) => state === "open" || state === "stuck";

/**
 * Return whether a row's game is open or given up, in a position that is proven to be lost.
 * @param {Played} played
 */
export const isLost = ({ attempt, line, state }) =>
  (state === "open" || state === "given up") &&
  attempt.lostPaths !== undefined &&
  isProvenLost(attempt, new Progress(line?.journal));

/**
 * Return whether the player can go on with any line of an attempt.
 * @param {Attempt} attempt
 */
export const isStillOpen = (attempt) => resumableLines(attempt.lines).length > 0;

/**
 * Return a row for each game of this name that the player can go on with. Those played here come
 * before those that were only imported, and within each group the latest comes first.
 * @param {string} game
 */
export const unfinished = (game) =>
  dealsOf(game)
    .flat()
    .flatMap((attempt) => rowsOf(attempt, resumableLines(attempt.lines)))
    .sort((a, b) => playedHereFirst(a.line, b.line) || latestFirst(a, b));

/**
 * Compare two rows for sorting, the later played first. Every device breaks a tie in the same way.
 * @param {Played} a
 * @param {Played} b
 */
export const latestFirst = (a, b) =>
  b.order - a.order || b.playedAt - a.playedAt || (rowKey(a) < rowKey(b) ? -1 : 1);

/**
 * Return a string that tells a row from every other, and is the same on every device.
 * @param {Played} row
 */
const rowKey = ({ attempt, line }) => `${attempt.id} ${line?.journal}`;

/**
 * Return a row for each of these lines of an attempt. A line that the rules refused has none, nor
 * has one with no moves, unless a restart began it and it has not been restarted in turn.
 * @param {Attempt} attempt
 * @param {Line[]} lines
 */
export const rowsOf = (attempt, lines) =>
  lines.flatMap((line) => {
    const state = stateOf(line);
    const isFreshRestart = attempt.follows && state !== "restarted";
    if (state === "refused" || !(hasMoves(line.journal) || isFreshRestart)) return [];
    const { playedAt, order } = line;
    return { attempt, line, state, playedAt, order, win: winOf(attempt, line) };
  });

/**
 * Return the player's figures for a game: deals played and won, bests, streaks and the dailies won.
 * @param {string} game The exact name: a game with house rules has figures of its own.
 */
export function statistics(game) {
  const outcomes = dealsOf(game)
    .map(outcomeOf)
    .filter(({ isPlayed }) => isPlayed);
  const wins = outcomes.flatMap(({ win }) => win ?? []);
  /** @param {"elapsed" | "moves"} measure */
  const least = (measure) =>
    wins.length ? wins.reduce((best, win) => Math.min(best, win[measure]), Infinity) : null;
  return {
    played: outcomes.length,
    won: wins.length,
    unaided: wins.filter(isUnaided).length,
    bestTime: least("elapsed"),
    fewestMoves: least("moves"),
    ...winningStreaks(outcomes),
    daysWon: new Set(outcomes.flatMap(({ days }) => days)),
  };
}

/**
 * Return the present run of wins as `streak`, and the longest as `bestStreak`. Giving up ends a
 * run.
 * @param {Outcome[]} outcomes
 */
function winningStreaks(outcomes) {
  const endings = [];
  for (const { wonOrder, lostOrder } of outcomes) {
    if (wonOrder !== undefined) endings.push({ order: wonOrder, won: true });
    if (lostOrder !== undefined) endings.push({ order: lostOrder, won: false });
  }
  endings.sort((a, b) => earliestFirst(a, b) || Number(b.won) - Number(a.won));
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of endings) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/**
 * Return how many days in a row have a daily deal won, in any game, up to today or yesterday. A
 * player who has flown west may have won the next day's too, or in the Pacific the one after.
 */
export function dailyStreak() {
  const won = new Set(allAttempts().flatMap(daysWonBy));
  /** @param {string} lastDay */
  function streakEndingOn(lastDay) {
    let days = 0;
    while (won.has(dayAfter(lastDay, -days))) days++;
    return days;
  }
  return Math.max(...[-1, 0, 1, 2].map((ahead) => streakEndingOn(dayAfter(today(), ahead))));
}
