/**
 * What a backup's copy of an attempt adds to this browser's. A line that was never played here
 * follows the backup wherever it went. One that was is only ever carried further: anything else,
 * from an undo to giving up, is kept beside it.
 */

/** @import {Attempt, Line} from "./formats.js" */

import { beginsWith, entering, leavingOf, making, Progress, standingAt } from "./journal.js";
import { extendsLine, hasCardsOf, isUnderWay, listedLines, standAlike } from "./lines.js";

/** @typedef {"added" | "continued" | "followed" | "parted"} Gain */
/** @typedef {{line: Line, gain?: Gain}} News A line to merge in, and what the player is told of it. */

/**
 * Returns the backup's copy as it is to be merged in, and what each of its lines brings.
 * @param {Attempt} theirs
 * @param {Attempt} [own]
 */
export function imported(theirs, own) {
  const ownLines = own?.lines ?? [];
  /** @type {Line[]} */
  const brought = theirs.lines
    .filter((line) => !ownLines.some((mine) => extendsLine(mine, line)))
    .map(({ plan, ...line }) => ({ ...line, since: line.journal.length, imported: true }));
  const listed = listedLines([...ownLines, ...brought]);
  const news = brought.flatMap((line) => newsOf(line, ownLines, listed.includes(line)) ?? []);
  return { attempt: { ...theirs, lines: news.map(({ line }) => line) }, news };
}

/**
 * @param {Line} line The backup's.
 * @param {Line[]} own
 * @param {boolean} isListed Whether the history would list it beside this browser's lines.
 * @returns {News | null}
 */
function newsOf(line, own, isListed) {
  if (!own.length) return { line, gain: isListed ? "added" : undefined };
  if (own.some(({ journal }) => journal === line.journal)) return { line };
  const ancestors = own.filter((mine) => extendsLine(line, mine));
  if (ancestors.length) return succeeding(line, ancestors);
  if (!isListed) return null;
  const joined = own.map((mine) => joinedOn(line, mine)).find(Boolean);
  if (joined) return { line: joined, gain: "continued" };
  return { line, gain: own.some((mine) => standAlike(mine, line)) ? undefined : "parted" };
}

/** The line takes the place of its ancestors, back to the first that must stay. @param {Line} line @param {Line[]} ancestors @returns {News} */
function succeeding(line, ancestors) {
  const latestFirst = ancestors.toSorted((a, b) => b.journal.length - a.journal.length);
  const staying = latestFirst.findIndex(
    (mine) => isUnderWay(mine) && !mine.imported && !goesFurther(line, mine),
  );
  if (staying === 0) return { line, gain: "parted" };
  const replaced = staying < 0 ? latestFirst : latestFirst.slice(0, staying);
  const heir = { ...line, since: replaced[replaced.length - 1].journal.length };
  if (standAlike(line, replaced[0])) return { line: heir };
  return { line: heir, gain: goesFurther(line, replaced[0]) ? "continued" : "followed" };
}

/** Whether their line is not left, and has all the moves that stand in ours. @param {Line} theirs @param {Line} mine */
function goesFurther(theirs, mine) {
  const there = new Progress(theirs.journal);
  const here = new Progress(mine.journal);
  return (
    !leavingOf(theirs.journal) &&
    beginsWith(there.standing, here.standing) &&
    hasCardsOf(there, here)
  );
}

/**
 * Two lines may have stepped to and fro in their own ways, while only theirs made further moves.
 * Returns our journal with those moves added, or null if that is not so.
 * @param {Line} theirs
 * @param {Line} mine
 * @returns {Line | null}
 */
function joinedOn(theirs, mine) {
  const there = new Progress(theirs.journal);
  const here = new Progress(mine.journal);
  const isLonger = there.moves.length > here.moves.length || there.cards.length > here.cards.length;
  const isAhead = isLonger && beginsWith(there.moves, here.moves) && goesFurther(theirs, mine);
  if (!(isUnderWay(mine) && isAhead)) return null;
  const acts = [
    entering(here.cards, there.cards),
    standingAt(here.moves.length),
    making(there.gestures(here.moves.length, there.moves.length)),
    standingAt(there.at),
  ];
  return { ...theirs, journal: mine.journal + acts.join(""), since: mine.journal.length };
}
