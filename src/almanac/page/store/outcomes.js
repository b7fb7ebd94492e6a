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

/**
 * A row of the history. It has no line if only the result of its deal was kept.
 * @typedef {"open" | "stuck" | "won" | Leaving} State
 * @typedef {{attempt: Attempt, line?: Line, state: State, playedAt: number, order: number, win?: Win}} Played
 */

/** Whether only its result was kept, and not its moves. @param {Attempt} attempt */
export const isSummary = ({ lines }) => lines.length === 0;

/** @param {Attempt} attempt */
export const isBegun = (attempt) =>
  isSummary(attempt) || attempt.lines.some(({ journal }) => hasMoves(journal));

/** Whether no move has ever been made in this browser. */
export const isNewcomer = () => !allAttempts().some(isBegun);

/** Whether so many moves have been made in all, undone ones too. @param {number} count */
export function hasMadeMoves(count) {
  let made = 0;
  return allAttempts().some(({ lines }) => {
    for (const { journal } of lines) made += movesEverMade(journal);
    return made >= count;
  });
}

/** Whether forgetting it would lose nothing. @param {Attempt} attempt */
export const isBlank = (attempt) =>
  !(isBegun(attempt) || attempt.real || attempt.hinted || attempt.follows || attempt.lostAt);

/**
 * Return the days whose daily deal an attempt has won. A game with house rules, whose name has
 * a comma, wins none.
 * @param {Attempt} attempt
 */
const daysWonBy = ({ counts, wins, game, days }) =>
  counts && wins.length && !game.includes(",") ? days : [];

/** Sorts the earliest first. @param {{order: number}} a @param {{order: number}} b */
const inOrder = (a, b) => a.order - b.order;

/** @param {Help} help */
const isUnaided = ({ undid, hinted, restarted }) => !(undid || hinted || restarted);

/**
 * How a deal stands. It counts once, and a win settles it: the first, unless another browser won it
 * unaided, knowing nothing of that.
 * @param {Attempt[]} attempts All those at one deal.
 */
export function outcomeOf(attempts) {
  const counted = attempts.filter((attempt) => attempt.counts);
  const wins = counted.flatMap((attempt) => attempt.wins).sort(inOrder);
  const lostOrder = Math.min(...counted.map((attempt) => attempt.lostOrder ?? Infinity));
  return {
    isPlayed: counted.some(isBegun),
    win: wins.find(isUnaided) ?? wins.at(0),
    wonOrder: wins.at(0)?.order,
    lostOrder: lostOrder < (wins.at(0)?.order ?? Infinity) ? lostOrder : undefined,
    days: counted.flatMap(daysWonBy),
  };
}

/** The help that a win now would have had, on any try at its deal. @param {Attempt} own @returns {Help} */
export function helpFor(own) {
  const others = attemptsAt(own).filter((attempt) => attempt.id !== own.id);
  const tries = others.filter((attempt) => attempt.counts);
  const isOver = (/** @type {Attempt} */ other) =>
    other.lostAt !== undefined || other.wins.length > 0;
  return {
    undid: [own, ...tries].some((attempt) => attempt.undid),
    hinted: [own, ...others].some((attempt) => attempt.hinted),
    restarted: tries.some((other) => (isSummary(other) ? isOver(other) : isBegun(other))),
  };
}

/** Whether leaving it for a new deal would add a loss to the statistics. @param {Attempt} attempt */
export function wouldBeLost(attempt) {
  const { isPlayed, win, lostOrder } = outcomeOf(attemptsAt(attempt));
  return attempt.counts && isPlayed && !win && lostOrder === undefined;
}

/** @param {Line} line @returns {State} */
export const stateOf = (line) => leavingOf(line.journal) ?? line.state;

/** Returns the win with which a line ended, if it was won. @param {Attempt} attempt @param {Line} line */
export function winOf({ wins }, line) {
  if (line.state !== "won") return undefined;
  return wins.find(({ order }) => order === line.order) ?? wins.at(0);
}

/** @param {State} state */
export const isUnfinished = (state) => state === "open" || state === "stuck";

/** Whether the row's game is open, but stands in a position that is proven to be lost. @param {Played} played */
export const isLost = ({ attempt, line, state }) =>
  state === "open" &&
  attempt.lostPaths !== undefined &&
  isProvenLost(attempt, new Progress(line?.journal));

/** Whether any line of it can be gone on with. @param {Attempt} attempt */
export const isStillOpen = (attempt) => resumableLines(attempt.lines).length > 0;

/**
 * The games that can be gone back to, the latest first, but those played here before any that an
 * import has only brought.
 * @param {string} game
 */
export const unfinished = (game) =>
  dealsOf(game)
    .flat()
    .flatMap((attempt) => rowsOf(attempt, resumableLines(attempt.lines)))
    .sort((a, b) => playedHereFirst(a.line, b.line) || latestFirst(a, b));

/** Every device breaks a tie in the same way. @param {Played} a @param {Played} b */
export const latestFirst = (a, b) => b.order - a.order || (nameOfRow(a) < nameOfRow(b) ? -1 : 1);

/** @param {Played} row */
const nameOfRow = ({ attempt, line }) => `${attempt.id} ${line?.journal}`;

/** Returns a row for each of these lines that is a game. @param {Attempt} attempt @param {Line[]} lines */
export const rowsOf = (attempt, lines) =>
  lines.flatMap((line) => {
    const state = stateOf(line);
    const isEmpty = !hasMoves(line.journal) && !(attempt.follows && state !== "restarted");
    if (isEmpty || state === "refused") return [];
    const { playedAt, order } = line;
    return { attempt, line, state, playedAt, order, win: winOf(attempt, line) };
  });

/** @param {string} game */
export function statistics(game) {
  const outcomes = dealsOf(game)
    .map(outcomeOf)
    .filter(({ isPlayed }) => isPlayed);
  const wins = outcomes.flatMap(({ win }) => win ?? []);
  /** @param {"elapsed" | "moves"} measure */
  const least = (measure) =>
    wins.length ? wins.reduce((best, win) => Math.min(best, win[measure]), Infinity) : null;
  const daysWon = new Set(outcomes.flatMap(({ days }) => days));
  return {
    played: outcomes.length,
    won: wins.length,
    unaided: wins.filter(isUnaided).length,
    bestTime: least("elapsed"),
    fewestMoves: least("moves"),
    ...streaks(outcomes),
    daysWon,
  };
}

/** @param {ReturnType<typeof outcomeOf>[]} outcomes */
function streaks(outcomes) {
  const endings = outcomes.flatMap(({ wonOrder, lostOrder }) => [
    ...(wonOrder === undefined ? [] : [{ order: wonOrder, won: true }]),
    ...(lostOrder === undefined ? [] : [{ order: lostOrder, won: false }]),
  ]);
  let [streak, bestStreak] = [0, 0];
  for (const { won } of endings.sort((a, b) => inOrder(a, b) || Number(b.won) - Number(a.won))) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/**
 * How many days in a row have a daily deal won, in any game, up to today or yesterday. A player who
 * has flown west may have won the next day's too, or in the Pacific the one after.
 */
export function dailyStreak() {
  const won = new Set(allAttempts().flatMap(daysWonBy));
  /** @param {string} last */
  function runTo(last) {
    let days = 0;
    while (won.has(dayAfter(last, -days))) days++;
    return days;
  }
  return Math.max(...[-1, 0, 1, 2].map((ahead) => runTo(dayAfter(today(), ahead))));
}
