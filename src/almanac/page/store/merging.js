/**
 * Joining two copies of an attempt. It gives the same in any order and however often, and drops no
 * move: where one line continues another the longer stays, and where they part, both do.
 */

/** @import {Attempt, Line} from "./formats.js" */

/** @param {Attempt} one @param {Attempt} other @returns {Attempt} */
export function merged(one, other) {
  const wins = new Map(
    [...one.wins, ...other.wins].map((win) => [Object.entries(win).sort().join(), win]),
  );
  return {
    ...one,
    days: [...new Set([...one.days, ...other.days])].sort(),
    lines: longest([...one.lines, ...other.lines]),
    wins: [...wins.keys()].sort().flatMap((key) => wins.get(key) ?? []),
    undid: one.undid || other.undid,
    hinted: one.hinted || other.hinted,
    playedAt: Math.max(one.playedAt, other.playedAt),
    ended: either(Math.max, one.ended, other.ended),
    lostAt: either(Math.min, one.lostAt, other.lostAt),
    score: either(Math.min, one.score, other.score),
    plan: other.plan ?? one.plan,
  };
}

/** The attempt without the lines that have these turns. @param {Attempt} attempt @param {string[]} turns */
export const without = (attempt, turns) => ({
  ...attempt,
  lines: attempt.lines.filter((line) => !turns.includes(line.turns)),
});

/** @param {(a: number, b: number) => number} choose @param {number} [a] @param {number} [b] */
const either = (choose, a, b) => (a === undefined || b === undefined ? (a ?? b) : choose(a, b));

/** @param {Line[]} lines */
function longest(lines) {
  /** @type {Map<string, Line>} */
  const byMoves = new Map();
  for (const line of lines) {
    const moves = line.turns && `${line.turns.replaceAll(",", " ")} `;
    byMoves.set(moves, later(byMoves.get(moves) ?? line, line));
  }
  const all = [...byMoves.keys()].sort();
  return all.flatMap((moves, index) =>
    all[index + 1]?.startsWith(moves) ? [] : (byMoves.get(moves) ?? []),
  );
}

/** Of two lines with the same moves. @param {Line} a @param {Line} b @returns {Line} */
function later(a, b) {
  const order =
    a.revision - b.revision ||
    a.playedAt - b.playedAt ||
    a.played - b.played ||
    Number(a.turns + a.state > b.turns + b.state);
  const chosen = order > 0 ? a : b;
  const state = a.state === "won" || b.state === "won" ? "won" : chosen.state;
  return { ...chosen, state, elapsed: Math.max(a.elapsed, b.elapsed) };
}
