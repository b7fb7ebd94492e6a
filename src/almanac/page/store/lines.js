/**
 * Which lines of an attempt count as games. The history depends only on the journals, so two
 * devices that have the same ones show the same. Each device may also go on with its own line.
 */

/** @import {Line} from "./formats.js" */

import { THE_REST } from "../rules/cards.js";
import { beginsWith, leavingOf, Progress } from "./journal.js";

/**
 * Return whether a line has been neither won nor left.
 * @param {Line} line
 */
export const isUnderWay = ({ state, journal }) => state !== "won" && !leavingOf(journal);

/**
 * Return whether the later line's journal is the earlier one's with more acts added.
 * @param {Line} later
 * @param {Line} earlier
 */
export const extendsLine = (later, earlier) =>
  later.journal.length > earlier.journal.length && later.journal.startsWith(earlier.journal);

/**
 * Return the lines that no other line extends.
 * @param {Line[]} lines
 */
export const leafLines = (lines) =>
  lines.filter((line) => !lines.some((other) => extendsLine(other, line)));

/**
 * Return the lines that the history lists: those that no other line extends or covers. Of two that
 * cover each other, the one played later is listed.
 * @param {Line[]} lines
 */
export function listedLines(lines) {
  if (lines.length < 2) return lines;
  const ranked = leafLines(lines).sort(
    (a, b) =>
      b.order - a.order ||
      b.playedAt - a.playedAt ||
      countStanding(b) - countStanding(a) ||
      playedHereFirst(a, b),
  );
  /** @type {(line: Line, rank: number) => boolean} */
  const isRedundant = (line, rank) =>
    ranked.some(
      (other, otherRank) =>
        other !== line && covers(other, line) && (otherRank < rank || !covers(line, other)),
    );
  return ranked.filter((line, rank) => !isRedundant(line, rank));
}

/**
 * Return the lines that the player can go on with: those under way that the history lists, or that
 * were played here, whatever another device has made of them. Of several that stand alike, only one
 * is returned.
 * @param {Line[]} lines
 */
export function resumableLines(lines) {
  const listed = listedLines(lines);
  const unlisted = lines.filter((line) => !line.imported && !listed.includes(line));
  const open = [...listed, ...unlisted].filter(isUnderWay).sort(playedHereFirst);
  return open.filter((line, rank) => !open.slice(0, rank).some((other) => standAlike(other, line)));
}

/**
 * Compare two lines for sorting, so that those played here come before those that were only
 * imported.
 * @param {Line} a
 * @param {Line} b
 */
export const playedHereFirst = (a, b) => Number(a.imported ?? false) - Number(b.imported ?? false);

/**
 * Return whether the first game's real cards begin with all those that the other has entered.
 * @param {Progress} one
 * @param {Progress} other
 */
export function hasCardsOf(one, other) {
  const entered = other.cards.at(-1) === THE_REST ? other.cards.slice(0, -1) : other.cards;
  return beginsWith(one.cards, entered);
}

/**
 * Return whether the first line has every move and real card of the other, and the same ending if
 * the other has ended. A line that the rules refused covers none that is under way.
 * @param {Line} one
 * @param {Line} other
 */
function covers(one, other) {
  const whole = new Progress(one.journal);
  const part = new Progress(other.journal);
  if (!(hasCardsOf(whole, part) && beginsWith(whole.moves, part.moves))) return false;
  if (isUnderWay(other)) return leavingOf(one.journal) !== "refused";
  return (
    one.state === other.state &&
    leavingOf(one.journal) === leavingOf(other.journal) &&
    whole.moves.length === part.moves.length
  );
}

/**
 * Return whether two lines have the same moves and ending, with as many moves standing.
 * @param {Line} one
 * @param {Line} other
 */
export const standAlike = (one, other) =>
  covers(one, other) && covers(other, one) && countStanding(one) === countStanding(other);

/**
 * Return how many of a line's moves are made and not undone.
 * @param {Line} line
 */
const countStanding = ({ journal }) => new Progress(journal).at;
