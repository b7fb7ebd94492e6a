/**
 * What the attempts come to. The statistics, the calendar, the history, the win card and every
 * warning are worked out here, so they cannot disagree.
 */

/** @import {Leaving} from "./journal.js" */
/** @import {Attempt, Help, Line, Win} from "./formats.js" */

import { dayAfter, dayOf, today } from "../lib/days.js";
import { dayOfDeal } from "../rules/catalogue.js";
import { hasMoves, leavingOf } from "./journal.js";
import { allAttempts, attemptsAt, dealsOf, findAttempt } from "./known.js";
import { isFromResult, resultId } from "./legacy/versions-1-and-2.js";

/**
 * A row of the history. It has no line if version 1 kept only its result.
 * @typedef {"open" | "stuck" | "won" | Leaving} State
 * @typedef {{attempt: Attempt, line?: Line, state: State, playedAt: number, win?: Win}} Played
 */

/** @param {Attempt} attempt */
export const isBegun = (attempt) =>
  isFromResult(attempt) || attempt.lines.some(({ journal }) => hasMoves(journal));

/** Whether no move has ever been made in this browser. */
export const isNewcomer = () => !allAttempts().some(isBegun);

/** Whether forgetting it would lose nothing. @param {Attempt} attempt */
export const isBlank = (attempt) =>
  !(isBegun(attempt) || attempt.real || attempt.hinted || attempt.follows || attempt.lostAt);

/** The dates whose daily deal it is, however it was opened. A day yet to come is not among them. @param {Attempt} attempt */
export function daysOf({ game, deal, days, counts, playedAt }) {
  const day = counts && deal && dayOfDeal(game, deal, dayOf(new Date(playedAt)));
  return day && !days.includes(day) ? [...days, day] : days;
}

/** @param {Attempt} attempt */
const daysWonBy = (attempt) => (attempt.counts && attempt.wins.length ? daysOf(attempt) : []);

/** @param {Help} help */
const isUnaided = ({ undid, hinted, restarted }) => !(undid || hinted || restarted);

/**
 * How a deal stands. It counts once, and a win settles it: the first, unless another browser won it
 * unaided, knowing nothing of that.
 * @param {Attempt[]} attempts All those at one deal.
 */
export function outcomeOf(attempts) {
  const counted = attempts.filter((attempt) => attempt.counts);
  const wins = counted.flatMap((attempt) => attempt.wins).sort((a, b) => a.at - b.at);
  const lostAt = Math.min(...counted.map((attempt) => attempt.lostAt ?? Infinity));
  return {
    isPlayed: counted.some(isBegun),
    win: wins.find(isUnaided) ?? wins.at(0),
    wonAt: wins.at(0)?.at,
    lostAt: lostAt < (wins.at(0)?.at ?? Infinity) ? lostAt : undefined,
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
    restarted: tries.some((other) => (isFromResult(other) ? isOver(other) : isBegun(other))),
  };
}

/** Whether leaving it for a new deal would add a loss to the statistics. @param {Attempt} attempt */
export function wouldBeLost(attempt) {
  const { isPlayed, win, lostAt } = outcomeOf(attemptsAt(attempt));
  return attempt.counts && isPlayed && !win && !lostAt;
}

/** @param {Attempt} attempt @param {Line} line @returns {State} */
export function stateOf(attempt, line) {
  const lostAt = line.isFromSave ? findAttempt(resultId(attempt))?.lostAt : undefined;
  return (
    leavingOf(line.journal) ??
    (line.state !== "won" && line.playedAt <= (lostAt ?? -1) ? "given up" : line.state)
  );
}

/** Version 1 kept a win apart from its game. @param {Attempt} attempt @param {Line} line */
export function winOf(attempt, line) {
  if (line.state !== "won") return undefined;
  const own = attempt.wins.find(({ at }) => at === line.playedAt) ?? attempt.wins.at(0);
  return own ?? (attempt.counts ? attemptsAt(attempt).find(isFromResult)?.wins.at(0) : undefined);
}

/** @param {State} state */
export const isUnfinished = (state) => state === "open" || state === "stuck";

/** Whether any line of it can be gone on with. @param {Attempt} attempt */
export const isStillOpen = (attempt) =>
  attempt.lines.some((line) => isUnfinished(stateOf(attempt, line)));

/** Every game that was played, the latest first. @param {string} game */
export const historyOf = (game) =>
  dealsOf(game)
    .flatMap(rowsOf)
    .sort((a, b) => b.playedAt - a.playedAt);

/**
 * The games that can be gone back to, the latest first, but those played here before any that an
 * import has only brought.
 * @param {string} game
 */
export const unfinished = (game) =>
  historyOf(game)
    .filter(({ line, state }) => line && isUnfinished(state))
    .sort(playedHereFirst);

/** @param {{line?: Line}} a @param {{line?: Line}} b */
export function playedHereFirst(a, b) {
  const [one, other] = [a, b].map(({ line }) => line?.since && line.since === line.journal.length);
  return Number(Boolean(one)) - Number(Boolean(other));
}

/** @param {Attempt[]} attempts All those at one deal. @returns {Played[]} */
function rowsOf(attempts) {
  const result = attempts.find(isFromResult);
  const rows = attempts.flatMap((attempt) =>
    attempt.lines.flatMap((line) => {
      const state = stateOf(attempt, line);
      const isEmpty = !hasMoves(line.journal) && !(attempt.follows && state !== "restarted");
      if (isEmpty || state === "refused") return [];
      return { attempt, line, state, playedAt: line.playedAt, win: winOf(attempt, line) };
    }),
  );
  if (!result) return rows;
  const [win] = result.wins;
  /** @type {State} */
  const state = win ? "won" : result.lostAt ? "given up" : "open";
  const isShown = rows.some((row) =>
    win ? row.win === win : state === "open" || row.state === state,
  );
  return isShown ? rows : [...rows, { attempt: result, state, playedAt: result.playedAt, win }];
}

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

/** The scores of the games that have one, oldest first. @param {string} game */
export const scoresOf = (game) =>
  dealsOf(game)
    .flat()
    .filter((attempt) => attempt.counts)
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap((attempt) => attempt.score ?? []);

/** The habits that were missed in each judged game, oldest first. @param {string} game */
export const missesOf = (game) =>
  dealsOf(game)
    .flat()
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ id, missed }) => (missed ? { id, missed } : []));

/** @param {ReturnType<typeof outcomeOf>[]} outcomes */
function streaks(outcomes) {
  const endings = outcomes.flatMap(({ wonAt, lostAt }) => [
    ...(wonAt === undefined ? [] : [{ at: wonAt, won: true }]),
    ...(lostAt === undefined ? [] : [{ at: lostAt, won: false }]),
  ]);
  let [streak, bestStreak] = [0, 0];
  for (const { won } of endings.sort((a, b) => a.at - b.at || Number(b.won) - Number(a.won))) {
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
