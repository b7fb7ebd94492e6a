/**
 * Which games have a course. It is apart from the lessons, which are loaded only after the table.
 */

/** @import {GameInfo} from "../types.js" */

import { catalogue, hasHouseRules } from "../rules/catalogue.js";

/** The games that `courses.js` has lessons for. */
const TAUGHT = ["four-seasons", "quadrennial", "leap-year"];

/** Return the games on offer that have a course. The owner of a site may have left some out. */
export const taughtGames = () => catalogue.games.filter(({ name }) => TAUGHT.includes(name));

/**
 * Return the game whose course is nearest: itself, one of its family with as many passes, or any of
 * its family. House rules have none, since the lessons say what is false under them.
 * @param {GameInfo} info
 */
export function nearestCourse(info) {
  if (hasHouseRules(info)) return undefined;
  const kin = taughtGames().filter(({ family }) => family === info.family);
  return (
    kin.find(({ name }) => name === info.name) ??
    kin.find(({ passes }) => passes === info.passes) ??
    kin.at(0)
  );
}
