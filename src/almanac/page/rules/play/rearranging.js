/**
 * Rearranging the cross, one card at a time: to move a run, or to dig a card out.
 *
 * Only moves from pile to pile are made, and each can be taken back by another. So nothing is
 * decided for the player, and a search may as well start from both ends.
 */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { moveOf } from "../moves.js";
import { Cross } from "./arrangement.js";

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
  const [start, goal] = [position, position.after(run)].map((each) => Cross.of(each, spaces));
  const shortest = once(`${start.sorted().piles}>${goal.sorted().piles}`, () =>
    pathBetween(start.sorted(), goal.sorted(), (cross) => cross.sorted()),
  );
  if (!Array.isArray(shortest)) return shortest;
  // Seldom, the piles cannot all come back to their own places along the shortest way.
  const path = inPlaces(shortest, start, goal) ?? pathBetween(start.placed(), goal.placed());
  return Array.isArray(path) ? movesAlong(path) : path;
}

/**
 * The fewest single moves that uncover the card so far down the pile.
 * @param {Position} position @param {Move} dig @param {number} spaces
 * @returns {Found<Move[]>}
 */
export function diggingMoves(position, { source, count }, spaces) {
  const start = Cross.of(position, spaces);
  const card = start.piles[Number(source) - 1].at(-count) ?? "";
  const path = once(`${start.piles}^${card}`, () => pathToUncover(start, card));
  return Array.isArray(path) ? movesAlong(path) : path;
}

/** @param {Cross} start @param {string} card @returns {Found<Cross[]>} */
function pathToUncover(start, card) {
  const seen = new Map([[start.key, start]]);
  for (const cross of seen.values()) {
    if (cross.piles.some((pile) => pile.endsWith(card))) return cross.way();
    if (seen.size > MOST_ARRANGEMENTS) return TOO_TANGLED;
    for (const after of cross.neighbours(seen)) seen.set(after.key, after);
  }
  return null;
}

/**
 * Breadth first from both ends, always widening the narrower.
 * @param {Cross} start @param {Cross} goal @param {(cross: Cross) => Cross} tidied
 * @returns {Found<Cross[]>}
 */
function pathBetween(start, goal, tidied = (cross) => cross) {
  const seen = [start, goal].map((end) => new Map([[end.key, end]]));
  const fronts = [[start], [goal]];
  for (;;) {
    const met = fronts[0].find(({ key }) => seen[1].has(key));
    if (met) return [...met.way(), ...(seen[1].get(met.key)?.way().reverse().slice(1) ?? [])];
    const side = Number(fronts[1].length < fronts[0].length);
    const front = fronts[side].splice(0);
    if (!front.length) return null;
    for (const cross of front) {
      if (seen[0].size + seen[1].size > MOST_ARRANGEMENTS) return TOO_TANGLED;
      for (const after of tidied(cross).neighbours(seen[side])) {
        seen[side].set(after.key, after);
        fronts[side].push(after);
      }
    }
  }
}

/**
 * The path, with each space so chosen that every pile ends in its own place.
 * @param {Cross[]} path @param {Cross} start @param {Cross} goal
 */
function inPlaces(path, start, goal) {
  let ends = new Map([[0, start.placed()]]);
  for (const wanted of path.slice(1)) {
    const reached = [...ends.values()].flatMap((cross) => cross.neighbours(new Map()));
    const onPath = reached.filter((cross) => new Cross(cross.piles).key === wanted.key);
    ends = new Map(onPath.map((cross) => [cross.key, cross]));
  }
  return ends.get(goal.placed().key)?.way();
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
