/**
 * The positions of an attempt that are proven to be lost. Each is stored as its path: the real
 * cards, if there are any, and then the moves. A position is lost if its path begins with a stored
 * one.
 */

/** @import {Attempt} from "./formats.js" */
/** @import {Progress} from "./journal.js" */

/**
 * Return the path of the position in which a game stands, with a space after each card and move.
 * @param {Attempt} attempt
 * @param {Progress} progress
 */
export const pathOf = ({ real }, { cards, standing }) =>
  [...(real ? cards : []), ...standing, ""].join(" ");

/**
 * Return whether a game stands at or beyond one of the attempt's positions that are proven to be
 * lost.
 * @param {Attempt} attempt
 * @param {Progress} progress
 */
export const isProvenLost = (attempt, progress) =>
  attempt.lostPaths?.some((path) => pathOf(attempt, progress).startsWith(path)) ?? false;

/**
 * Return the paths that do not begin with another of them.
 * @param {string[]} paths All different.
 */
export const shortestPaths = (paths) =>
  paths.filter((path) => !paths.some((other) => other !== path && path.startsWith(other)));
