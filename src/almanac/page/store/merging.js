/**
 * Joining two copies of an attempt. It gives the same in any order and however often, so a stale
 * copy, wherever it turns up, changes nothing.
 */

/** @import {Assessment, Attempt, Line} from "./formats.js" */

import { shortestPaths } from "./proofs.js";

/**
 * Whether this browser has seen the line come from that journal. One that only another device
 * has carried on from there does not take its place, unless an import has found that it may.
 * @param {Line} line
 * @param {string} journal
 */
export const cameFrom = (line, journal) =>
  journal.length >= line.since && line.journal.startsWith(journal);

/** @param {Attempt} one @param {Attempt} other @returns {Attempt} */
export function merged(one, other) {
  const wins = new Map(
    [...one.wins, ...other.wins].map((win) => [Object.entries(win).sort().join(), win]),
  );
  const { playedAt, order } = playedLater(one, other);
  const { lostAt, lostOrder } = lostSooner(one, other);
  return {
    ...one,
    days: union(one.days, other.days),
    lines: latest([...one.lines, ...other.lines]),
    wins: [...wins.keys()].sort().flatMap((key) => wins.get(key) ?? []),
    undid: one.undid || other.undid,
    hinted: one.hinted || other.hinted,
    playedAt,
    order,
    lostAt,
    lostOrder,
    lostPaths:
      (one.lostPaths ?? other.lostPaths) && shortestPaths(union(one.lostPaths, other.lostPaths)),
    assessedWin: worse(one.assessedWin, other.assessedWin),
    assessedLoss: worse(one.assessedLoss, other.assessedLoss),
    score: least(one.score, other.score),
    missed: [one.missed, other.missed].sort()[0],
  };
}

/** Whether merging the other copy into this one would change nothing. @param {Attempt} one @param {Attempt} other */
export const holdsAll = (one, other) =>
  JSON.stringify(merged(one, other)) === JSON.stringify(merged(one, one));

/**
 * Returns the assessment with the lower score, or else with more points lost. One that has a score
 * comes before one that has none.
 * @param {Assessment} [one]
 * @param {Assessment} [other]
 */
export function worse(one, other) {
  if (!(one && other)) return one ?? other;
  const lead = (one.score ?? 101) - (other.score ?? 101) || other.lost - one.lost;
  return (lead ? lead < 0 : JSON.stringify(one) <= JSON.stringify(other)) ? one : other;
}

/** @param {Attempt | Line} one @param {Attempt | Line} other */
const playedLater = (one, other) =>
  (one.order - other.order || one.playedAt - other.playedAt) >= 0 ? one : other;

/** @param {Attempt} one @param {Attempt} other */
function lostSooner(one, other) {
  if (one.lostAt === undefined) return other;
  if (other.lostAt === undefined) return one;
  const lead = (one.lostOrder ?? 0) - (other.lostOrder ?? 0) || one.lostAt - other.lostAt;
  return lead <= 0 ? one : other;
}

/** @param {string[]} [one] @param {string[]} [other] */
const union = (one = [], other = []) => [...new Set([...one, ...other])].sort();

/** @param {number} [a] @param {number} [b] */
const least = (a, b) => (a === undefined || b === undefined ? (a ?? b) : Math.min(a, b));

/** Each line is taken into those that came from it. @param {Line[]} lines */
function latest(lines) {
  /** @type {Line[]} */
  let kept = [];
  for (const line of lines.toSorted((a, b) => b.journal.length - a.journal.length)) {
    const heirs = kept.filter((later) => cameFrom(later, line.journal));
    kept = kept.map((later) => (heirs.includes(later) ? inheriting(later, line) : later));
    if (!heirs.length) kept.push(line);
  }
  return kept.sort((a, b) => (a.journal < b.journal ? -1 : 1));
}

/** @param {Line} heir @param {Line} line @returns {Line} */
function inheriting(heir, line) {
  const isSame = heir.journal === line.journal;
  return {
    ...heir,
    since: Math.min(heir.since, line.since),
    ...(heir.imported && { imported: line.imported }),
    elapsed: Math.max(heir.elapsed, line.elapsed),
    ...(isSame && {
      state: heir.state === "open" ? line.state : heir.state,
      playedAt: playedLater(heir, line).playedAt,
      order: playedLater(heir, line).order,
      plan: line.plan ?? heir.plan,
    }),
  };
}
