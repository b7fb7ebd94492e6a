/**
 * Which lines of an attempt count as games. The history depends only on the journals, so two
 * devices that have the same ones show the same. Each device may also go on with its own line.
 */

/** @import {Line} from "./formats.js" */

import { THE_REST } from "../rules/cards.js";
import { beginsWith, leavingOf, Progress } from "./journal.js";

/** Whether the line has been neither won nor left. @param {Line} line */
export const isUnderWay = ({ state, journal }) => state !== "won" && !leavingOf(journal);

/** Whether one line's journal goes on from the other's. @param {Line} later @param {Line} earlier */
export const extendsLine = (later, earlier) =>
  later.journal.length > earlier.journal.length && later.journal.startsWith(earlier.journal);

/** Returns the lines that no other goes on from. @param {Line[]} lines */
export const lastLines = (lines) =>
  lines.filter((line) => !lines.some((other) => extendsLine(other, line)));

/**
 * Returns the lines that the history lists: those that no other goes on from, or tells in full.
 * Of two that tell the same, it is the one played later.
 * @param {Line[]} lines
 */
export function listedLines(lines) {
  if (lines.length < 2) return lines;
  const ends = lastLines(lines).sort(
    (a, b) =>
      b.order - a.order ||
      b.playedAt - a.playedAt ||
      movesStanding(b) - movesStanding(a) ||
      playedHereFirst(a, b),
  );
  /** @param {Line} line @param {number} rank */
  const isToldByAnother = (line, rank) =>
    ends.some(
      (other, otherRank) =>
        other !== line && covers(other, line) && (otherRank < rank || !covers(line, other)),
    );
  return ends.filter((line, rank) => !isToldByAnother(line, rank));
}

/**
 * Returns the lines that the player can go on with: those under way that were played here, whatever
 * another device has made of them, and the listed ones. Of several that stand alike it gives one.
 * @param {Line[]} lines
 */
export function resumableLines(lines) {
  const listed = listedLines(lines);
  const unlisted = lines.filter((line) => !line.imported && !listed.includes(line));
  const open = [...listed, ...unlisted].filter(isUnderWay).sort(playedHereFirst);
  return open.filter((line, rank) => !open.slice(0, rank).some((other) => standAlike(other, line)));
}

/** Sorts the lines that were played here before those that an import brought. @param {Line} a @param {Line} b */
export const playedHereFirst = (a, b) => Number(a.imported ?? false) - Number(b.imported ?? false);

/** Whether one has every real card that the other has. @param {Progress} one @param {Progress} other */
export const hasCardsOf = (one, other) =>
  beginsWith(one.cards, other.cards.at(-1) === THE_REST ? other.cards.slice(0, -1) : other.cards);

/** Whether one line has every move of the other, and its ending if it has one. @param {Line} one @param {Line} other */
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

/** Whether two lines have the same moves, and stand after the same one. @param {Line} one @param {Line} other */
export const standAlike = (one, other) =>
  covers(one, other) && covers(other, one) && movesStanding(one) === movesStanding(other);

/** @param {Line} line */
const movesStanding = ({ journal }) => new Progress(journal).at;
