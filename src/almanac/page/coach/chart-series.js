/** The data of a review's chart. */

/** @import {Aim} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { isPlayedKnown } from "./turns.js";
import { NOTABLE } from "./verdicts.js";

/**
 * A count of moves, and a value from 0 to 1.
 * @typedef {[number, number]} ChartPoint
 */

/**
 * One chance, as it went through a game.
 * @typedef {object} Series
 * @property {Aim} aim What it is the chance of.
 * @property {ChartPoint[]} points
 * @property {ChartPoint[][]} costSegments The segments in which the play lowered it notably.
 * @property {ChartPoint[][]} luckSegments Those in which the cards changed it notably.
 */

/**
 * Return a series for each chance that changed enough to be worth drawing: that of beating par, if
 * the game has a par, and then that of winning.
 * @param {ReviewedTurn[]} turns
 * @returns {Series[]}
 */
export function chanceSeries(turns) {
  const known = turns.filter(({ hasOdds, verdict }) => hasOdds || verdict !== "unknown");
  /** @type {Aim[]} */
  const aims = turns.some(({ aim }) => aim === "under-par") ? ["under-par", "win"] : ["win"];
  return aims
    .map((aim) => seriesOf(aim, known))
    .filter(({ points }) => {
      const values = points.map(([, value]) => value);
      return Math.max(...values) - Math.min(...values) >= 2 * NOTABLE;
    });
}

/**
 * Return the series of one aim's chance. A turn that was judged by another aim is flat in it, since
 * its cost and luck are of that other aim. A turn whose result is not known has only its start.
 * @param {Aim} aim
 * @param {ReviewedTurn[]} turns
 * @returns {Series}
 */
function seriesOf(aim, turns) {
  /** @type {Series} */
  const series = { aim, points: [], costSegments: [], luckSegments: [] };
  for (const turn of turns) {
    const { start, end, played, cost, luck, lostAt } = turn;
    const chanceAtStart = aim === "win" ? turn.chance : turn.under_par;
    if (chanceAtStart === null) continue;
    if (!isPlayedKnown(turn)) {
      series.points.push([start, chanceAtStart]);
      continue;
    }
    if (turn.aim !== aim) {
      series.points.push([start, chanceAtStart], [end - 0.5, chanceAtStart]);
      continue;
    }
    if (lostAt !== undefined) series.points.push([start, chanceAtStart]);
    /** @type {ChartPoint[]} */
    const points = [
      [lostAt ?? start, chanceAtStart],
      [lostAt === undefined ? end - 0.5 : lostAt + 1, played],
      [end, Math.min(1, Math.max(0, played + luck))],
    ];
    series.points.push(...points);
    if (cost >= NOTABLE) series.costSegments.push(points.slice(0, 2));
    if (Math.abs(luck) >= NOTABLE) series.luckSegments.push(points.slice(1));
  }
  return series;
}
