/**
 * What the attempts come to. The statistics, the calendar, the history, the win card and every
 * warning are worked out here, so they cannot disagree.
 */

/** @import {Attempt, Help, Line, Win} from "./formats.js" */

import { dayBefore, today } from "../lib/days.js";
import { attemptsAt, dealsOf } from "./attempts.js";
import { isResult } from "./legacy.js";

/**
 * A row of the history. It has no line if version 1 kept only its result.
 * @typedef {"open" | "stuck" | "won" | "given up" | "restarted"} State
 * @typedef {{attempt: Attempt, line?: Line, state: State, playedAt: number, win?: Win}} Played
 */

/** @param {Attempt} attempt */
export const isBegun = (attempt) => isResult(attempt) || attempt.lines.some((line) => line.turns);

/** Whether forgetting it would lose nothing. @param {Attempt} attempt */
export const isBlank = (attempt) =>
  !(
    isBegun(attempt) ||
    attempt.hinted ||
    attempt.follows ||
    attempt.lostAt ||
    attempt.ended !== undefined
  );

/** @param {Help} help */
export const isUnaided = ({ undid, hinted, restarted }) => !(undid || hinted || restarted);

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
    days: counted.flatMap((attempt) => (attempt.wins.length ? attempt.days : [])),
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
    restarted: tries.some((other) => (isResult(other) ? isOver(other) : isBegun(other))),
  };
}

/** Whether leaving it for a new deal would add a loss to the statistics. @param {Attempt} attempt */
export function wouldBeLost(attempt) {
  const { isPlayed, win, lostAt } = outcomeOf(attemptsAt(attempt));
  return attempt.counts && isPlayed && !win && !lostAt;
}

/** @param {Attempt} attempt @param {Line} line @returns {State} */
export function stateOf(attempt, line) {
  if (line.state === "won") return "won";
  if (line.revision <= (attempt.ended ?? -1)) return attempt.lostAt ? "given up" : "restarted";
  const lostAt = line.revision ? undefined : attemptsAt(attempt).find(isResult)?.lostAt;
  return line.playedAt <= (lostAt ?? -1) ? "given up" : line.state;
}

/** Version 1 kept a win apart from its game. @param {Attempt} attempt @param {Line} line */
export function winOf(attempt, line) {
  if (line.state !== "won") return undefined;
  const own = attempt.wins.find(({ at }) => at === line.playedAt) ?? attempt.wins.at(0);
  return own ?? (attempt.counts ? attemptsAt(attempt).find(isResult)?.wins.at(0) : undefined);
}

/** @param {State} state */
export const isUnfinished = (state) => state === "open" || state === "stuck";

/** Every game that was played, the latest first. @param {string} game */
export const historyOf = (game) =>
  dealsOf(game)
    .flatMap(rowsOf)
    .sort((a, b) => b.playedAt - a.playedAt);

/** The games that can be gone back to, the latest first. @param {string} game */
export const unfinished = (game) =>
  historyOf(game).filter(({ line, state }) => line && isUnfinished(state));

/** @param {Attempt[]} attempts All those at one deal. @returns {Played[]} */
function rowsOf(attempts) {
  const result = attempts.find(isResult);
  const rows = attempts.flatMap((attempt) =>
    attempt.lines.flatMap((line) => {
      const state = stateOf(attempt, line);
      if (!line.turns && !(attempt.follows && state !== "restarted")) return [];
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
    dailyStreak: dailyStreak(daysWon),
  };
}

/** The scores of the games that have one, oldest first. @param {string} game */
export const scoresOf = (game) =>
  dealsOf(game)
    .flat()
    .filter((attempt) => attempt.counts)
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap((attempt) => attempt.score ?? []);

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

/** How many daily deals are won in a row, up to today or else yesterday. @param {Set<string>} won */
function dailyStreak(won) {
  let streak = 0;
  for (let day = won.has(today()) ? today() : dayBefore(today()); won.has(day); streak++) {
    day = dayBefore(day);
  }
  return streak;
}
