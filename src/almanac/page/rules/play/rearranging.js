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

/** A search's result when there are too many arrangements to try, so that it is not known. */
export const TOO_TANGLED = Symbol();
const MOST_ARRANGEMENTS = 20_000;

/**
 * @template Way
 * @typedef {Way | null | typeof TOO_TANGLED} Found Null if there is no way.
 */

/**
 * Return single moves that have the same result as the run's move, with so many spaces lent.
 * @param {Position} position
 * @param {Move} run
 * @param {number} spaces How many empty piles are added to the cross for the search.
 * @returns {Found<Move[]>}
 */
export function runMoves(position, run, spaces) {
  /** @param {Order} order */
  const ends = (order) =>
    [position, position.after(run)].map((end) => Cross.of(end, spaces, order));
  const [start, goal] = ends("loose");
  if (!start.rules.fillsSpaces) return movesUntil(start, goal.key, ({ key }) => key === goal.key);
  const shortest = cached(JSON.stringify(ends("sorted")), () => pathBetween(ends("sorted")));
  if (!Array.isArray(shortest)) return shortest;
  // Seldom, the piles cannot all come back to their own places along the shortest way.
  const path = pathInPlace(shortest, ends("placed")) ?? pathBetween(ends("placed"));
  return Array.isArray(path) ? movesAlong(path) : path;
}

/**
 * Return the fewest single moves that uncover the pile's card that is `count` from the top, with so
 * many spaces lent.
 * @param {Position} position
 * @param {Move} dig
 * @param {number} spaces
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
  const path = cached(JSON.stringify([start.piles, start.rules, goal]), () =>
    pathUntil(start, isGoal),
  );
  return Array.isArray(path) ? movesAlong(path) : path;
}

/**
 * Return a shortest path of arrangements to a goal, by breadth-first search.
 * @param {Cross} start
 * @param {(cross: Cross) => boolean} isGoal
 * @returns {Found<Cross[]>}
 */
function pathUntil(start, isGoal) {
  const seen = new Seen([start]);
  for (const cross of seen.all) {
    if (isGoal(cross)) return cross.pathFromStart();
    if (seen.all.length > MOST_ARRANGEMENTS) return TOO_TANGLED;
    cross.addNeighbours(seen);
  }
  return null;
}

/**
 * Return a shortest path between two arrangements. The search is breadth-first from both ends, and
 * always widens the smaller frontier.
 * @param {Cross[]} ends
 * @returns {Found<Cross[]>}
 */
function pathBetween(ends) {
  const seen = ends.map((end) => new Seen([end]));
  const frontiers = ends.map((end) => [end]);
  for (;;) {
    for (const cross of frontiers[0]) {
      const met = seen[1].find(cross.key);
      if (met) return [...cross.pathFromStart(), ...met.pathFromStart().reverse().slice(1)];
    }
    const side = Number(frontiers[1].length < frontiers[0].length);
    const known = seen[side].all.length;
    if (!frontiers[side].length) return null;
    for (const cross of frontiers[side]) {
      if (seen[0].all.length + seen[1].all.length > MOST_ARRANGEMENTS) return TOO_TANGLED;
      cross.addNeighbours(seen[side]);
    }
    frontiers[side] = seen[side].all.slice(known);
  }
}

/**
 * Return a path of sorted arrangements with its spaces so chosen that every pile ends in its own
 * place, or undefined if no choice does that.
 * @param {Cross[]} path
 * @param {Cross[]} ends
 */
function pathInPlace(path, [start, goal]) {
  let ways = new Map([[start.key, start]]);
  for (const wanted of path.slice(1)) {
    const reached = [...ways.values()].flatMap(neighboursOf);
    const onPath = reached.filter(({ piles }) => new Cross(piles, wanted.rules).key === wanted.key);
    ways = new Map(onPath.map((cross) => [cross.key, cross]));
  }
  return ways.get(goal.key)?.pathFromStart();
}

/**
 * Return the arrangements that one legal move leads to.
 * @param {Cross} cross
 */
function neighboursOf(cross) {
  const seen = new Seen([], 1);
  cross.addNeighbours(seen);
  return seen.all;
}

/**
 * Return the move from each arrangement of a path to the next.
 * @param {Cross[]} path
 */
const movesAlong = (path) =>
  path.slice(1).map(({ piles }, step) => {
    const gains = piles.map((pile, n) => pile.length - path[step].piles[n].length);
    return moveOf(String(gains.indexOf(-1) + 1), String(gains.indexOf(1) + 1));
  });

/** @type {Map<string, Found<Cross[]>>} */
const recent = new Map();
const MOST_REMEMBERED = 16;

/**
 * Return the search's result, which is remembered for the last few questions. One search serves
 * every space, and a drag asks the same when it begins and when it ends.
 * @param {string} question
 * @param {() => Found<Cross[]>} search
 */
function cached(question, search) {
  if (!recent.has(question)) recent.set(question, search());
  if (recent.size > MOST_REMEMBERED) recent.delete([...recent.keys()][0]);
  return recent.get(question) ?? null;
}
