/** Which games have a course. It is apart from the lessons, which are loaded only after the table. */

/** @import {GameInfo} from "../types.js" */

import { catalogue } from "../rules/catalogue.js";

/** The games that `courses.js` has lessons for. */
const TAUGHT = ["four-seasons", "quadrennial", "leap-year"];

/** The games that have a course. The owner of a site may have left some out. */
export const taughtGames = () => catalogue.games.filter(({ name }) => TAUGHT.includes(name));

/** The game whose course is nearest: itself, or one of its family with as many passes, or any. @param {GameInfo} info */
export function nearestCourse({ name, family, passes }) {
  const kin = taughtGames().filter((each) => each.family === family);
  return kin.find((e) => e.name === name) ?? kin.find((e) => e.passes === passes) ?? kin.at(0);
}
