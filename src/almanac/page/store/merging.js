/**
 * Merging two copies of an attempt. The merge is commutative, associative and idempotent, so a
 * stale copy, wherever it turns up, changes nothing.
 */

/** @import {Assessment, Attempt, Line, Win} from "./formats.js" */

import { shortestPaths } from "./proofs.js";

/** An assessment without a score is ranked as if it had this one, which is better than any. */
const NO_SCORE = 101;

/**
 * Return whether this browser has seen the line grow from that journal, or be it. A line that only
 * another device has carried on from there does not count, unless an import has found that it may.
 * @param {Line} line
 * @param {string} journal
 */
export const descendsFrom = (line, journal) =>
  journal.length >= line.since && line.journal.startsWith(journal);

/**
 * Return one attempt that holds everything in two copies of it. Neither copy is changed.
 * @param {Attempt} one
 * @param {Attempt} other
 * @returns {Attempt}
 */
export function mergeAttempts(one, other) {
  const { playedAt, order } = playedLater(one, other);
  const { lostAt, lostOrder } = givenUpSooner(one, other);
  const hasProofs = one.lostPaths ?? other.lostPaths;
  return {
    ...one,
    days: union(one.days, other.days),
    lines: mergeLines([...one.lines, ...other.lines]),
    wins: distinctWins([...one.wins, ...other.wins]),
    undid: one.undid || other.undid,
    hinted: one.hinted || other.hinted,
    playedAt,
    order,
    lostAt,
    lostOrder,
    lostPaths: hasProofs && shortestPaths(union(one.lostPaths, other.lostPaths)),
    assessedWin: worseAssessment(one.assessedWin, other.assessedWin),
    assessedLoss: worseAssessment(one.assessedLoss, other.assessedLoss),
    score: lowerScore(one.score, other.score),
    missed: [one.missed, other.missed].sort()[0],
  };
}

/**
 * Return whether merging the other copy into the first would change nothing.
 * @param {Attempt} one
 * @param {Attempt} other
 */
export const subsumes = (one, other) =>
  one === other ||
  JSON.stringify(mergeAttempts(one, other)) === JSON.stringify(mergeAttempts(one, one));

/**
 * Return the assessment with the lower score, or else with more points lost. One that has a score
 * is chosen over one that has none.
 * @param {Assessment} [one]
 * @param {Assessment} [other]
 */
export function worseAssessment(one, other) {
  if (!(one && other)) return one ?? other;
  const lead = (one.score ?? NO_SCORE) - (other.score ?? NO_SCORE) || other.lost - one.lost;
  if (lead) return lead < 0 ? one : other;
  return JSON.stringify(one) <= JSON.stringify(other) ? one : other;
}

/**
 * Return whichever of the two was played later.
 * @param {Attempt | Line} one
 * @param {Attempt | Line} other
 */
function playedLater(one, other) {
  const lead = one.order - other.order || one.playedAt - other.playedAt;
  return lead >= 0 ? one : other;
}

/**
 * Return the copy that was given up first. If only one was given up, return that one.
 * @param {Attempt} one
 * @param {Attempt} other
 */
function givenUpSooner(one, other) {
  if (one.lostAt === undefined) return other;
  if (other.lostAt === undefined) return one;
  const lead = (one.lostOrder ?? 0) - (other.lostOrder ?? 0) || one.lostAt - other.lostAt;
  return lead <= 0 ? one : other;
}

/**
 * Return the strings of both lists, sorted and without repeats.
 * @param {string[]} [one]
 * @param {string[]} [other]
 */
const union = (one = [], other = []) => [...new Set([...one, ...other])].sort();

/**
 * Return the lower of two scores, either of which may be missing.
 * @param {number} [a]
 * @param {number} [b]
 */
const lowerScore = (a, b) => (a === undefined || b === undefined ? (a ?? b) : Math.min(a, b));

/**
 * Return the wins without repeats, in an order that depends only on their contents.
 * @param {Win[]} wins
 */
function distinctWins(wins) {
  const byContents = new Map(wins.map((win) => [Object.entries(win).sort().join(), win]));
  return [...byContents.keys()].sort().flatMap((key) => byContents.get(key) ?? []);
}

/**
 * Return the lines, sorted by journal, with each absorbed into those that descend from it.
 * @param {Line[]} lines
 */
function mergeLines(lines) {
  /** @type {Line[]} */
  let kept = [];
  for (const line of lines.toSorted((a, b) => b.journal.length - a.journal.length)) {
    const descendants = kept.filter((later) => descendsFrom(later, line.journal));
    kept = kept.map((later) => (descendants.includes(later) ? absorb(later, line) : later));
    if (!descendants.length) kept.push(line);
  }
  return kept.sort((a, b) => (a.journal < b.journal ? -1 : 1));
}

/**
 * Return the descendant with what it takes from its ancestor: the longer clock, and the fact of
 * having been played here. If their journals are equal, it also takes the later time, any ending
 * and any plan.
 * @param {Line} descendant
 * @param {Line} ancestor
 * @returns {Line}
 */
function absorb(descendant, ancestor) {
  const line = {
    ...descendant,
    since: Math.min(descendant.since, ancestor.since),
    elapsed: Math.max(descendant.elapsed, ancestor.elapsed),
  };
  if (descendant.imported) line.imported = ancestor.imported;
  if (descendant.journal !== ancestor.journal) return line;
  const { playedAt, order } = playedLater(descendant, ancestor);
  const state = descendant.state === "open" ? ancestor.state : descendant.state;
  return { ...line, state, playedAt, order, plan: ancestor.plan ?? descendant.plan };
}
