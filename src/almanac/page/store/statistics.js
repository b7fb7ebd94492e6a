/** Statistics, worked out afresh from the results each time. */

/** @import {Result} from "./formats.js" */

import { dayBefore, today } from "../lib/days.js";

/** @param {Result[]} results */
export function statistics(results) {
  const wins = results.flatMap((result) => result.win ?? []);
  /** @param {"elapsed" | "moves"} measure */
  const least = (measure) => (wins.length ? Math.min(...wins.map((win) => win[measure])) : null);
  return {
    played: results.length,
    won: wins.length,
    unaided: results.filter(({ win, undid, hinted }) => win && !undid && !hinted).length,
    bestTime: least("elapsed"),
    fewestMoves: least("moves"),
    ...streaks(results),
  };
}

/** @param {Result[]} results */
export const daysWon = (results) => new Set(results.flatMap((result) => result.days));

/**
 * How many daily deals are won in a row, up to today or else yesterday.
 * @param {Set<string>} won
 */
export function dailyStreak(won) {
  let streak = 0;
  for (let day = won.has(today()) ? today() : dayBefore(today()); won.has(day); streak++) {
    day = dayBefore(day);
  }
  return streak;
}

/** @param {Result[]} results */
function streaks(results) {
  const endings = results.flatMap(({ win, lostAt }) => [
    ...(win ? [{ at: win.at, won: true }] : []),
    ...(lostAt ? [{ at: lostAt, won: false }] : []),
  ]);
  let [streak, bestStreak] = [0, 0];
  for (const { won } of endings.sort((a, b) => a.at - b.at)) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}
