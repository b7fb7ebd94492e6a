/**
 * The positions of an attempt that are proven to be lost. Each is stored as its path: the real cards,
 * if there are any, and then the moves. A position is lost if its path begins with a stored one.
 */

/** @import {Attempt} from "./formats.js" */
/** @import {Progress} from "./journal.js" */

/** Returns the path of the position in which a game stands. @param {Attempt} attempt @param {Progress} progress */
export const pathOf = ({ real }, { cards, standing }) =>
  [...(real ? cards : []), ...standing, ""].join(" ");

/** @param {Attempt} attempt @param {Progress} progress */
export const isProvenLost = (attempt, progress) =>
  attempt.lostPaths?.some((path) => pathOf(attempt, progress).startsWith(path)) ?? false;

/** Returns the paths that do not begin with another of them. @param {string[]} paths All different. */
export const shortestPaths = (paths) =>
  paths.filter((path) => !paths.some((other) => other !== path && path.startsWith(other)));
