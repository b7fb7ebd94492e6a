/** The points of a review's chart. */

/** @import {Aim} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { NOTABLE } from "./verdicts.js";

/** @typedef {[number, number]} Mark A count of moves, and a value from 0 to 1. */

/**
 * @typedef {object} Line
 * @property {Aim} aim What it is the chance of.
 * @property {Mark[]} marks
 * @property {Mark[][]} slips The stretches in which the play lowered it.
 * @property {Mark[][]} lucks Those in which the cards changed it.
 */

/** Returns a line for each chance that changed enough to be worth drawing. @param {ReviewedTurn[]} turns @returns {Line[]} */
export function chanceLines(turns) {
  const known = turns.filter(({ hasOdds, verdict }) => hasOdds || verdict !== "unknown");
  /** @type {Aim[]} */
  const aims = turns.some(({ aim }) => aim === "under-par") ? ["under-par", "win"] : ["win"];
  return aims
    .map((aim) => lineOf(aim, known))
    .filter(({ marks }) => {
      const values = marks.map(([, value]) => value);
      return Math.max(...values) - Math.min(...values) >= 2 * NOTABLE;
    });
}

/** A turn's cost and luck are of its own aim, and so show on that line alone. @param {Aim} aim @param {ReviewedTurn[]} turns @returns {Line} */
function lineOf(aim, turns) {
  /** @type {Line} */
  const line = { aim, marks: [], slips: [], lucks: [] };
  for (const turn of turns) {
    const { start, end, played, cost, luck } = turn;
    const opening = aim === "win" ? turn.chance : turn.under_par;
    if (opening === null) continue;
    if (turn.aim !== aim) {
      line.marks.push([start, opening], [end - 0.5, opening]);
      continue;
    }
    /** @type {Mark[]} */
    const marks = [
      [start, opening],
      [end - 0.5, played],
      [end, clamped(played + luck)],
    ];
    line.marks.push(...marks);
    if (cost >= NOTABLE) line.slips.push(marks.slice(0, 2));
    if (Math.abs(luck) >= NOTABLE) line.lucks.push(marks.slice(1));
  }
  return line;
}

/** @param {number} value */
const clamped = (value) => Math.min(1, Math.max(0, value));
