/**
 * Deciding what a backup's copy of an attempt adds to this browser's. A line that was never played
 * here follows the backup wherever it went. One that was played here is only ever carried further:
 * anything else, from an undo to giving up, is kept beside it as another line.
 */

/** @import {Attempt, Line} from "./formats.js" */

import { beginsWith, gestureActs, jumpAct, leavingOf, Progress, realCardsAct } from "./journal.js";
import { extendsLine, hasCardsOf, isUnderWay, listedLines, standAlike } from "./lines.js";

/**
 * What an imported line does, as the player is told. It has `added` a game, `continued` one with
 * further moves, `followed` one that was never played here, or `parted` from one and is kept beside
 * it.
 * @typedef {"added" | "continued" | "followed" | "parted"} Effect
 */

/**
 * A line that is ready to be merged in. It has no effect if the player would see no change.
 * @typedef {{line: Line, effect?: Effect}} Incoming
 */

/**
 * Return the backup's copy of an attempt as it is to be merged in, and as `incoming` each of its
 * lines with its effect. Lines that add nothing are left out.
 * @param {Attempt} theirs The backup's copy.
 * @param {Attempt} [ours] This browser's copy, if it has one.
 */
export function prepareImport(theirs, ours) {
  const ourLines = ours?.lines ?? [];
  /** @type {Line[]} */
  const theirLines = theirs.lines
    .filter((line) => !ourLines.some((ourLine) => extendsLine(ourLine, line)))
    .map(({ plan, ...line }) => ({ ...line, since: line.journal.length, imported: true }));
  const listed = listedLines([...ourLines, ...theirLines]);
  const incoming = theirLines.flatMap(
    (line) => prepareLine(line, ourLines, listed.includes(line)) ?? [],
  );
  return { attempt: { ...theirs, lines: incoming.map(({ line }) => line) }, incoming };
}

/**
 * Return one of the backup's lines as it is to be merged in, with its effect, or null to drop it.
 * @param {Line} line
 * @param {Line[]} ourLines
 * @param {boolean} isListed Whether the history would list it beside this browser's lines.
 * @returns {Incoming | null}
 */
function prepareLine(line, ourLines, isListed) {
  if (!ourLines.length) return { line, effect: isListed ? "added" : undefined };
  if (ourLines.some(({ journal }) => journal === line.journal)) return { line };
  const ancestors = ourLines.filter((ours) => extendsLine(line, ours));
  if (ancestors.length) return prepareDescendant(line, ancestors);
  if (!isListed) return null;
  const joined = ourLines.map((ours) => withTheirFurtherMoves(line, ours)).find(Boolean);
  if (joined) return { line: joined, effect: "continued" };
  return { line, effect: ourLines.some((ours) => standAlike(ours, line)) ? undefined : "parted" };
}

/**
 * Return a backup's line that goes on from some of ours, marked to replace them when it is merged.
 * It replaces them from the latest back, and stops at one that is being played here and that it
 * does not simply carry further.
 * @param {Line} line
 * @param {Line[]} ancestors
 * @returns {Incoming}
 */
function prepareDescendant(line, ancestors) {
  const latestFirst = ancestors.toSorted((a, b) => b.journal.length - a.journal.length);
  const firstToStay = latestFirst.findIndex(
    (ours) => isUnderWay(ours) && !ours.imported && !goesFurther(line, ours),
  );
  if (firstToStay === 0) return { line, effect: "parted" };
  const replaced = firstToStay < 0 ? latestFirst : latestFirst.slice(0, firstToStay);
  const replacement = { ...line, since: replaced[replaced.length - 1].journal.length };
  if (standAlike(line, replaced[0])) return { line: replacement };
  return { line: replacement, effect: goesFurther(line, replaced[0]) ? "continued" : "followed" };
}

/**
 * Return whether their line has not been left, and has all the standing moves and real cards of
 * ours.
 * @param {Line} theirs
 * @param {Line} ours
 */
function goesFurther(theirs, ours) {
  const there = new Progress(theirs.journal);
  const here = new Progress(ours.journal);
  return (
    !leavingOf(theirs.journal) &&
    beginsWith(there.standing, here.standing) &&
    hasCardsOf(there, here)
  );
}

/**
 * Return our line with their further moves added to its journal, or null unless theirs is simply
 * ahead of ours. This joins two copies that differ only in how each was undone and redone.
 * @param {Line} theirs
 * @param {Line} ours
 * @returns {Line | null}
 */
function withTheirFurtherMoves(theirs, ours) {
  const there = new Progress(theirs.journal);
  const here = new Progress(ours.journal);
  const isLonger = there.moves.length > here.moves.length || there.cards.length > here.cards.length;
  const isAhead = isLonger && beginsWith(there.moves, here.moves) && goesFurther(theirs, ours);
  if (!(isUnderWay(ours) && isAhead)) return null;
  const acts = [
    realCardsAct(here.cards, there.cards),
    jumpAct(here.moves.length),
    gestureActs(there.gestures(here.moves.length, there.moves.length)),
    jumpAct(there.at),
  ];
  return { ...theirs, journal: ours.journal + acts.join(""), since: ours.journal.length };
}
