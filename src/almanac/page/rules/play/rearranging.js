/**
 * Rearranging the cross, one card at a time: to move a run, or to dig a card out.
 *
 * Only moves from pile to pile are made. Where a space takes any card, each of them can be taken
 * back by another, so a run's search starts from both ends. Where a space takes only the waste's
 * card, emptying a pile cannot be taken back, so the search only goes forward.
 */

/** @import {Order} from "./arrangement.js" */
/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { moveOf } from "../moves.js";
import { Cross, Seen } from "./arrangement.js";

/** There are too many arrangements to try, so whether it can be done is not known. */
export const TOO_TANGLED = Symbol();
const MOST_ARRANGEMENTS = 20_000;

/** @template Way @typedef {Way | null | typeof TOO_TANGLED} Found Null if there is no way. */

/**
 * Single moves that end as the run's move would, with so many spaces lent.
 * @param {Position} position @param {Move} run @param {number} spaces
 * @returns {Found<Move[]>}
 */
export function runMoves(position, run, spaces) {
  /** @param {Order} order */
  const ends = (order) =>
    [position, position.after(run)].map((end) => Cross.of(end, spaces, order));
  const [start, goal] = ends("loose");
  if (!start.rules.fillsSpaces) return movesUntil(start, goal.key, ({ key }) => key === goal.key);
  const shortest = once(JSON.stringify(ends("sorted")), () => pathBetween(ends("sorted")));
  if (!Array.isArray(shortest)) return shortest;
  // Seldom, the piles cannot all come back to their own places along the shortest way.
  const path = inPlaces(shortest, ends("placed")) ?? pathBetween(ends("placed"));
  return Array.isArray(path) ? movesAlong(path) : path;
}

/**
 * The fewest single moves that uncover the card so far down the pile.
 * @param {Position} position @param {Move} dig @param {number} spaces
 * @returns {Found<Move[]>}
 */
export function diggingMoves(position, { source, count }, spaces) {
  const start = Cross.of(position, spaces, "loose");
  const card = start.piles[Number(source) - 1].at(-count) ?? "";
  return movesUntil(start, card, ({ piles }) =>
    piles.some((pile) => pile[pile.length - 1] === card),
  );
}

/**
 * Return the fewest moves that reach a goal.
 * @param {Cross} start
 * @param {string | number} goal Tells this search from others that have the same start.
 * @param {(cross: Cross) => boolean} isGoal
 * @returns {Found<Move[]>}
 */
function movesUntil(start, goal, isGoal) {
  const path = once(JSON.stringify([start.piles, start.rules, goal]), () =>
    pathUntil(start, isGoal),
  );
  return Array.isArray(path) ? movesAlong(path) : path;
}

/** @param {Cross} start @param {(cross: Cross) => boolean} isGoal @returns {Found<Cross[]>} */
function pathUntil(start, isGoal) {
  const seen = new Seen([start]);
  for (const cross of seen.all) {
    if (isGoal(cross)) return cross.way();
    if (seen.all.length > MOST_ARRANGEMENTS) return TOO_TANGLED;
    cross.addNeighbours(seen);
  }
  return null;
}

/** Breadth first from both ends, always widening the narrower. @param {Cross[]} ends @returns {Found<Cross[]>} */
function pathBetween(ends) {
  const seen = ends.map((end) => new Seen([end]));
  const fronts = ends.map((end) => [end]);
  for (;;) {
    for (const cross of fronts[0]) {
      const met = seen[1].find(cross.key);
      if (met) return [...cross.way(), ...met.way().reverse().slice(1)];
    }
    const side = Number(fronts[1].length < fronts[0].length);
    const known = seen[side].all.length;
    if (!fronts[side].length) return null;
    for (const cross of fronts[side]) {
      if (seen[0].all.length + seen[1].all.length > MOST_ARRANGEMENTS) return TOO_TANGLED;
      cross.addNeighbours(seen[side]);
    }
    fronts[side] = seen[side].all.slice(known);
  }
}

/**
 * The path, with each space so chosen that every pile ends in its own place.
 * @param {Cross[]} path @param {Cross[]} ends
 */
function inPlaces(path, [start, goal]) {
  let ways = new Map([[start.key, start]]);
  for (const wanted of path.slice(1)) {
    const reached = [...ways.values()].flatMap(neighboursOf);
    const onPath = reached.filter(({ piles }) => new Cross(piles, wanted.rules).key === wanted.key);
    ways = new Map(onPath.map((cross) => [cross.key, cross]));
  }
  return ways.get(goal.key)?.way();
}

/** @param {Cross} cross */
function neighboursOf(cross) {
  const seen = new Seen([], 1);
  cross.addNeighbours(seen);
  return seen.all;
}

/** @param {Cross[]} path */
const movesAlong = (path) =>
  path.slice(1).map(({ piles }, step) => {
    const gains = piles.map((pile, n) => pile.length - path[step].piles[n].length);
    return moveOf(String(gains.indexOf(-1) + 1), String(gains.indexOf(1) + 1));
  });

/** @type {Map<string, Found<Cross[]>>} */
const recent = new Map();
const MOST_REMEMBERED = 16;

/**
 * One search serves every space, and a drag asks the same when it begins and when it ends.
 * @param {string} question @param {() => Found<Cross[]>} search
 */
function once(question, search) {
  if (!recent.has(question)) recent.set(question, search());
  if (recent.size > MOST_REMEMBERED) recent.delete([...recent.keys()][0]);
  return recent.get(question) ?? null;
}
